FROM node:24-slim AS build
WORKDIR /source
COPY . .
RUN npm run build && npm pack --ignore-scripts

FROM node:24-slim
RUN --mount=from=build,source=/source,target=/source \
    npm install --global /source/tidings-*.tgz && npm cache clean --force \
    && install -d -o node -g node -m 700 /data
USER node
ENV HOST=0.0.0.0 DATA_DIR=/data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=30s \
    CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT ?? 3000}/api/health`).then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["tidings"]
