import { eq, sql } from 'drizzle-orm'
import { describe, expect, test } from 'vitest'
import type { Recurrence } from '@/lib/contract/series'
import { DAY, fromNow, HOUR, MINUTE } from '@/lib/core/durations'
import { alerts } from '@/lib/db/schema/alerts'
import { advanceDueSeries } from '@/lib/services/series/advance-due'
import { eventually, expectProblem, expectPublishedOnce, rewind, setUp } from '../support'
import { freePort } from '../support/loopback'
import { inDays, scheduledPosts } from '../support/planning'

// Alerts are raised only when they could be sent. Nobody is a member here, so none is.
const { client, request, connectAccount, project, settled, tidings } = await setUp({
  SMTP_URL: `smtp://127.0.0.1:${await freePort()}`,
})

const daily: Recurrence = { start: `${inDays(2)}T09:00`, timeZone: 'UTC', frequency: 'daily' }
const nineOn = (day: number) => `${inDays(day)}T09:00:00.000Z`
const wallTimeIn = (milliseconds: number) => fromNow(milliseconds).toISOString().slice(0, 16)

async function start(recurrence = daily, owner = project) {
  const account = await owner.connectAccount()
  const input = { accountIds: [account.id], text: 'Open at nine', recurrence }
  const { series } = await owner.client.createSeries(input)
  const posts = () => scheduledPosts(owner.client, account)
  /** What the calendar shows, posts and occurrences alike. */
  async function planned(from = new Date(), days = 6) {
    const period = {
      from: from.toISOString(),
      to: `${new Date(+from + days * DAY).toISOString().slice(0, 10)}T00:00:00Z`,
    }
    const { occurrences } = await owner.client.listOccurrences({ ...period, accountId: account.id })
    return [
      ...(await posts()).map(({ dueAt }) => dueAt),
      ...occurrences.map(({ occursAt }) => occursAt),
    ].sort()
  }
  return { account, input, series, seriesId: series.id, posts, planned }
}

/** As if a series and its posts had been made that much earlier, with nothing running since. */
async function passTime(seriesId: string, milliseconds: number) {
  const by = sql`${`${milliseconds} milliseconds`}::interval`
  const { posts } = await client.listPosts({ sourceId: seriesId, order: 'asc' })
  const { recurrence } = (await client.getSeries({ seriesId })).series
  const earlier = {
    ...recurrence,
    start: new Date(Date.parse(`${recurrence.start}Z`) - milliseconds).toISOString().slice(0, 16),
  }
  await tidings.ctx.db.transaction(async (tx) => {
    await tx.execute(sql`update occurrences set occurs_at = occurs_at - ${by} where series_id = ${seriesId}`)
    await tx.execute(sql`
      update series set planned_through = planned_through - ${by}, wake_at = wake_at - ${by},
        recurrence = ${JSON.stringify(earlier)}::jsonb, revision = revision + 1
      where id = ${seriesId}`)
  })
  for (const post of posts) await rewind(tidings.ctx, post, milliseconds)
  return posts
}

test('the next occurrence is an ordinary post, and the later ones show on the calendar', async () => {
  const { series, posts, planned } = await start({ ...daily, count: 3 })
  expect(series).toMatchObject({ status: 'active', nextAt: nineOn(2) })
  expect(await posts()).toMatchObject([{ text: 'Open at nine', publishAt: nineOn(2), sourceId: series.id }])
  expect(await planned()).toEqual([nineOn(2), nineOn(3), nineOn(4)])
})

test('daily at 09:00 in New York keeps its clock time when summer time begins', async () => {
  const { planned } = await start({
    start: '2038-03-13T09:00',
    timeZone: 'America/New_York',
    frequency: 'daily',
  })
  expect(await planned(new Date('2038-03-13'), 3)).toEqual([
    '2038-03-13T14:00:00.000Z',
    '2038-03-14T13:00:00.000Z',
    '2038-03-15T13:00:00.000Z',
  ])
})

describe.concurrent('as time passes', () => {
  test('a post that goes out late leaves the next on its own time, and the series ends after its last', async () => {
    const { account, seriesId, posts } = await start({ ...daily, start: wallTimeIn(DAY - MINUTE), count: 2 })
    const [first] = await passTime(seriesId, DAY)
    if (!first) throw new Error('The series made no post.')
    await expectPublishedOnce(project, account, first)
    await eventually(async () => expect(await posts()).toMatchObject([{ publishAt: first.publishAt }]))

    await passTime(seriesId, DAY)
    await eventually(async () => {
      expect((await client.getSeries({ seriesId })).series).toMatchObject({ status: 'ended', nextAt: null })
      expect(await account.posts()).toHaveLength(2)
    })
  })

  test('after days of outage nothing old goes out, and the series goes on', async () => {
    const { account, seriesId, posts } = await start({ ...daily, start: wallTimeIn(12 * HOUR) })
    const [first] = await passTime(seriesId, 5 * DAY)
    expect((await settled({ id: String(first?.id) })).targets).toMatchObject([{ error: { code: 'missed' } }])
    await Promise.all([advanceDueSeries(tidings.ctx), advanceDueSeries(tidings.ctx)])
    await eventually(async () => expect(await posts()).toMatchObject([{ publishAt: first?.publishAt }]))
    expect(await account.posts()).toEqual([])
  })

  test('of hourly posts that were all within the lateness limit, only the latest goes out', async () => {
    const rrule = `FREQ=DAILY;BYHOUR=${[...Array(24).keys()]}`
    const { account, seriesId } = await start({ start: wallTimeIn(30 * MINUTE), timeZone: 'UTC', rrule })
    const overdue = await passTime(seriesId, 3 * HOUR)
    const outcomes = await Promise.all(overdue.map((post) => settled(post)))
    expect(outcomes.map(({ status }) => status)).toEqual(['failed', 'failed', 'published'])
    expect(await account.posts()).toHaveLength(1)
  })

  test("an account's pause holds what falls due", async () => {
    const { account, seriesId } = await start({ ...daily, start: wallTimeIn(DAY - MINUTE) })
    await client.pauseAccount({ accountId: account.id })
    await passTime(seriesId, DAY)
    expect((await client.resumeAccount({ accountId: account.id })).heldPosts).toBe(1)
    expect(await account.posts()).toEqual([])
  })

  test('with its account disconnected, it says why it cannot go on', async () => {
    const { account, seriesId } = await start({ ...daily, start: wallTimeIn(12 * HOUR) })
    await request(`/accounts/${account.id}`, { method: 'DELETE' })
    await passTime(seriesId, DAY)
    await eventually(async () =>
      expect((await client.getSeries({ seriesId })).series.error).toMatch(/disconnected/),
    )
    expect((await client.getAttention()).attention.stuckSeries).toBe(1)
    expect(
      await tidings.ctx.db
        .select()
        .from(alerts)
        .where(eq(alerts.cause, `stuck ${seriesId}`)),
    ).toMatchObject([{ text: expect.stringContaining('disconnected') }])
  })
})

test('an occurrence can be skipped, moved and brought back, whether or not it is a post yet', async () => {
  const { seriesId, planned } = await start({ ...daily, count: 4 })
  const noon = `${inDays(4)}T12:00:00.000Z`
  await client.skipOccurrence({ seriesId, occursAt: nineOn(2) })
  const { series } = await client.skipOccurrence({ seriesId, occursAt: nineOn(3) })
  expect(series.nextAt).toBe(nineOn(4))
  const moves = await Promise.all(
    [1, 2].map(() => client.moveOccurrence({ seriesId, occursAt: nineOn(4), publishAt: noon })),
  )
  expect(moves[0]).toEqual(moves[1])
  expect(await planned()).toEqual([noon, nineOn(5)])

  await client.moveOccurrence({ seriesId, occursAt: nineOn(2), publishAt: nineOn(2) })
  await client.moveOccurrence({ seriesId, occursAt: nineOn(4), publishAt: nineOn(4) })
  expect(await planned()).toEqual([nineOn(2), nineOn(4), nineOn(5)])
  await expect(client.skipOccurrence({ seriesId, occursAt: noon })).rejects.toMatchObject({ status: 422 })
})

test('an edit reaches the coming posts, and keeps what was skipped or moved', async () => {
  const { input, seriesId, posts, planned } = await start({ ...daily, count: 4 })
  const noon = `${inDays(2)}T12:00:00.000Z`
  await client.movePost({ postId: String((await posts())[0]?.id), publishAt: noon })
  await client.skipOccurrence({ seriesId, occursAt: nineOn(4) })

  const recurrence = { ...input.recurrence, start: `${inDays(2)}T10:00` }
  await client.updateSeries({ seriesId, ...input, text: 'Open at ten', recurrence })
  expect(new Set((await posts()).map(({ text }) => text))).toEqual(new Set(['Open at ten']))
  expect(await planned()).toEqual([noon, `${inDays(3)}T10:00:00.000Z`, `${inDays(5)}T10:00:00.000Z`])
})

test('pausing takes its posts off the calendar, resuming brings them back, and ending is for good', async () => {
  const { seriesId, planned } = await start({ ...daily, count: 2 })
  expect((await client.pauseSeries({ seriesId })).series).toMatchObject({ status: 'paused', nextAt: null })
  expect(await planned()).toEqual([])
  await Promise.all([client.resumeSeries({ seriesId }), client.resumeSeries({ seriesId })])
  expect(await planned()).toEqual([nineOn(2), nineOn(3)])
  await client.endSeries({ seriesId })
  expect(await planned()).toEqual([])
  await expect(client.resumeSeries({ seriesId })).rejects.toMatchObject({ status: 409 })
})

test("one post's own edit and follow-ups outlast a pause, an edit of the series and a move", async () => {
  const { input, seriesId, posts } = await start({ ...daily, count: 1 })
  const replaces = (await posts())[0]?.id
  const { post } = await client.createPost({
    accountIds: input.accountIds,
    text: 'Shut today',
    publishAt: nineOn(2),
    replaces,
  })
  await client.createFollowUp({ postId: post.id, kind: 'delete', afterSeconds: 60 })

  await client.pauseSeries({ seriesId })
  await client.resumeSeries({ seriesId })
  await client.updateSeries({ seriesId, ...input, text: 'Open early' })
  const moved = await client.moveOccurrence({ seriesId, occursAt: nineOn(2), publishAt: nineOn(3) })
  expect(await posts()).toMatchObject([{ id: moved.post.id, text: 'Shut today' }])
  expect((await client.listFollowUps({ postId: moved.post.id })).followUps).toMatchObject([
    { status: 'pending' },
  ])
})

test('one key makes one series', async () => {
  const account = await connectAccount()
  const input = { accountIds: [account.id], text: 'Open', recurrence: daily, idempotencyKey: 'opening' }
  const twins = await Promise.all(Array.from({ length: 5 }, () => client.createSeries(input)))
  expect(twins.filter(({ replayed }) => !replayed)).toHaveLength(1)
  expect(await scheduledPosts(client, account)).toHaveLength(1)
  expect(await client.createSeries({ ...input, text: 'Shut' })).toMatchObject({
    series: { text: 'Open' },
    contentMismatch: true,
  })
})

test('what cannot be posted is refused at once, and nothing is stored', async () => {
  const owner = await tidings.createProject()
  const valid = { accountIds: [(await owner.connectAccount()).id], text: 'Open', recurrence: daily }
  const refused = async (fields: object) =>
    (await expectProblem(owner.request('/series', { json: { ...valid, ...fields } }), 422)).errors?.[0]?.path
  expect(await refused({ text: 'a'.repeat(301) })).toBe('text')
  expect(await refused({ recurrence: { ...daily, start: `${daily.start}Z` } })).toBe('recurrence.start')
  expect(await refused({ recurrence: { ...daily, start: '2031-02-30T09:00' } })).toBe('recurrence.start')
  expect(await refused({ recurrence: { ...daily, until: inDays(1) } })).toBe('recurrence.start')
  expect(await refused({ recurrence: { ...daily, frequency: undefined, rrule: 'FREQ=SECONDLY' } })).toBe(
    'recurrence.rrule',
  )
  expect((await owner.client.listSeries()).series).toEqual([])
})
