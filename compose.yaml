services:
  tidings:
    build: .
    restart: unless-stopped
    init: true
    stop_grace_period: 35s
    ports:
      - 127.0.0.1:3000:3000
    environment:
      DATABASE_URL: postgres://tidings@database/tidings
      PGPASSWORD: ${POSTGRES_PASSWORD:?Put POSTGRES_PASSWORD in .env}
    env_file: .env
    volumes:
      - data:/data
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: tidings
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Put POSTGRES_PASSWORD in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=tidings]
      interval: 2s
      retries: 30

volumes:
  data:
  database:
