// The baseline for scheduling: the same HTTP server and database, with one insert and one enqueue for each request.
import { serve } from '@hono/node-server'
import { sql } from 'drizzle-orm'
import { Hono } from 'hono'
import { readConfig } from '@/lib/config'
import { connect } from '@/lib/db/connect'
import { jobsIn } from '@/lib/db/jobs'

const { db, jobs } = await connect(readConfig(process.env))
await db.execute(sql`create table bare_posts (key text primary key, body jsonb not null)`)
await jobs.createQueue('bare')

const app = new Hono().post('*', async (c) => {
  const body = await c.req.json<{ idempotencyKey: string; publishAt: string }>()
  await db.transaction(async (tx) => {
    await tx.execute(
      sql`insert into bare_posts values (${body.idempotencyKey}, ${JSON.stringify(body)}::jsonb)`,
    )
    await jobs.send('bare', { key: body.idempotencyKey }, { startAfter: body.publishAt, db: jobsIn(tx) })
  })
  return c.json(body, 202)
})

process.once('disconnect', () => process.exit())
serve({ fetch: app.fetch, hostname: '127.0.0.1', port: 0 }, ({ port }) =>
  process.send?.(`http://127.0.0.1:${port}`),
)
