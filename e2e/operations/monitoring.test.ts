import { sql } from 'drizzle-orm'
import { afterAll, expect, test } from 'vitest'
import { recentOutages } from '@/lib/services/operations/outages'
import { eventually, expectProblem, inSeconds, serve, setUp } from '../support'

const pings: (string | undefined)[] = []
const monitor = await serve((request, response) => {
  pings.push(request.url)
  response.end()
})
afterAll(monitor.close)

const METRICS_TOKEN = 'the-metrics-token'
const { client, connectAccount, tidings } = await setUp({
  WORKER: 'off',
  METRICS_TOKEN,
  HEARTBEAT_URL: `${monitor.url}/ping`,
})

const scrape = (token = METRICS_TOKEN) =>
  fetch(`${tidings.url}/api/metrics`, { headers: { authorization: `Bearer ${token}` } })

async function metrics() {
  const samples = (await (await scrape()).text()).matchAll(/^tidings_(\S+) (\S+)$/gm)
  return Object.fromEntries(Array.from(samples, ([, name, value]) => [name, Number(value)]))
}

async function health() {
  const response = await fetch(`${tidings.url}/api/health`)
  return { code: response.status, ...(await response.json()) }
}

test('with no worker, health and metrics say so, and nothing is pinged', async () => {
  const account = await connectAccount()
  await client.createPost({ accountIds: [account.id], text: 'Overdue', publishAt: inSeconds(-60) })
  await client.createPost({ accountIds: [account.id], text: 'Not yet due', publishAt: inSeconds(3600) })

  expect(await health()).toEqual({ code: 200, status: 'degraded', database: 'up', worker: 'down' })
  const seen = await metrics()
  expect(seen).toMatchObject({ workers: 0, backlog_targets: 1, lateness_seconds_count: 0 })
  expect(seen.backlog_age_seconds).toBeGreaterThanOrEqual(60)
  expect(pings).toEqual([])
})

test('a worker clears the backlog, and each outcome is counted once', async () => {
  await tidings.restart({ WORKER: 'on' })
  await eventually(async () => (await metrics()).backlog_targets === 0)

  expect(await health()).toMatchObject({ code: 200, status: 'ok' })
  expect(await metrics()).toMatchObject({
    workers: 1,
    'outcomes_total{outcome="published"}': 1,
    'lateness_seconds_bucket{le="30"}': 0,
    'lateness_seconds_bucket{le="3600"}': 1,
  })
  await eventually(() => expect(pings).toEqual(['/ping']))
})

test('an outcome that commits after a later one is counted too', async () => {
  for (const [index, id] of [102, 101].entries()) {
    await tidings.ctx.db.execute(sql`insert into attempts (id, target_id, at, outcome, message)
      select ${id}, id, now(), 'waiting', 'Slow' from targets limit 1`)
    expect(await metrics()).toMatchObject({
      'outcomes_total{outcome="waiting"}': index + 1,
      'outcomes_total{outcome="published"}': 1,
    })
  }
})

test('a worker that has gone silent fails the health check, and the gap is recorded when it wakes', async () => {
  expect(await recentOutages(tidings.ctx)).toEqual([])
  // A beat may come between the two steps.
  await eventually(async () => {
    await tidings.ctx.db.execute(sql`update workers set seen_at = '2020-01-01Z', alive_until = '2020-01-01Z'`)
    expect(await health()).toEqual({ code: 503, status: 'down', database: 'up', worker: 'down' })
  })

  await eventually(async () => (await health()).status === 'ok')
  expect(await recentOutages(tidings.ctx)).toMatchObject([{ from: '2020-01-01T00:00:00.000Z' }])
})

test('metrics need their token, and are off without one', async () => {
  await expectProblem(scrape('a guess'), 401)
  await tidings.restart({ METRICS_TOKEN: undefined })
  await expectProblem(scrape(''), 404)
})
