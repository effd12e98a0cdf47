import { sql } from 'drizzle-orm'
import { expect, test } from 'vitest'
import { DAY } from '@/lib/core/durations'
import { faults, inSeconds, setUp, WRITES } from '../support'

const { client, connectAccount, schedule, proxy, tidings } = await setUp()
const [bakery, gardens] = await Promise.all([connectAccount(), connectAccount()])

const toBoth = { accountIds: [bakery.id, gardens.id], text: 'To both', idempotencyKey: 'both' }
await client.createPost(toBoth)
await client.createPost(toBoth)
const { post: thread } = await client.createPost({
  accountIds: [bakery.id],
  text: 'One',
  thread: [{ text: 'Two' }],
})
proxy.once(faults.respond(400, { error: 'InvalidRecord' }), { account: gardens, method: WRITES })
await client.createPost({ accountIds: [gardens.id], text: 'Refused' })
await client.cancelPost({ postId: (await schedule(gardens, { publishAt: inSeconds(3600) })).id })
await schedule(gardens, { publishAt: inSeconds(3600) })

const threadAt = Date.parse(thread.targets[0]?.publishedAt ?? '')
const at = (offset: number) => new Date(threadAt + offset).toISOString()

test('counts each published target once: a thread as one, and no replay, failure, cancellation or waiting post', async () => {
  const { usage } = await client.getUsage()

  expect(usage).toMatchObject({ total: 3, posts: 3, reposts: 0 })
  expect(usage.rows).toContainEqual(
    expect.objectContaining({ day: at(0).slice(0, 10), accountId: bakery.id }),
  )
  expect(usage.rows.filter(({ accountId }) => accountId === gardens.id)).toMatchObject([{ total: 1 }])
})

test.for([
  ['the days around', { from: at(-3 * DAY), to: at(3 * DAY) }, 3],
  ['the hour around', { from: at(-1_800_000), to: at(1_800_000) }, 3],
  ['from an instant, included', { from: at(0) }, 1],
  ['to an instant, not included', { to: at(0) }, 2],
  ['one millisecond', { from: at(0), to: at(1) }, 1],
  ['later days', { from: at(DAY) }, 0],
  ['earlier days', { to: at(-DAY) }, 0],
] as const)('counts a period: %s', async ([, period, total]) => {
  expect((await client.getUsage(period)).usage.total).toBe(total)
})

test("counts nothing of another project's", async () => {
  const other = await tidings.createProject()

  expect((await other.client.getUsage()).usage).toEqual({ total: 0, posts: 0, reposts: 0, rows: [] })
})

test('gives years of days on several accounts once each, in order', async () => {
  const other = await tidings.createProject()
  await tidings.ctx.db.execute(sql`
    insert into usage_days
    select ${other.projectId}, date '2020-01-01' + day, 'acc_' || account, 1, 2
    from generate_series(0, 699) day, generate_series(1, 3) account`)

  const { usage } = await other.client.getUsage()
  const places = usage.rows.map(({ day, accountId }) => `${day} ${accountId}`)
  expect(usage).toMatchObject({ posts: 2100, reposts: 4200, total: 6300 })
  expect(places).toEqual([...new Set(places)].sort())
})
