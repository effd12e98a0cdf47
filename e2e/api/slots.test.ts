import { expect, test } from 'vitest'
import { DAY, fromNow, HOUR } from '@/lib/core/durations'
import { expectProblem, setUp } from '../support'
import { everyDayAt } from '../support/planning'
import { toWallTime } from '../support/wall-time'

const { client, request, connectAccount, tidings } = await setUp()

const timeZone = 'Asia/Kathmandu'
/** A daily slot some hours ahead, so that none passes while a test runs. */
const clockIn = (hours: number) => toWallTime(fromNow(hours * HOUR), timeZone).slice(11, 16)
const [early, late] = [clockIn(3), clockIn(5)]
const clockOf = (instant: string | null) => toWallTime(new Date(String(instant)), timeZone).slice(11)

async function accountWithSlots(...times: string[]) {
  const account = await connectAccount()
  await client.setSlots({ accountId: account.id, timeZone, slots: everyDayAt(...times) })
  return account
}

function queue(accountIds: string[], idempotencyKey?: string) {
  return client.createPost({ accountIds, text: 'Rye', slot: 'next', idempotencyKey })
}

test('posts fill the slots in order, and a cancelled post frees its own', async () => {
  const { id } = await accountWithSlots(late, early)
  const { at } = await client.getNextSlot({ accountId: id })
  const { post: first } = await queue([id])
  const { post: second } = await queue([id])
  expect(first.publishAt).toBe(at)
  expect([first, second].map(({ publishAt }) => clockOf(publishAt))).toEqual([early, late])

  await client.cancelPost({ postId: first.id })
  expect((await queue([id])).post.publishAt).toBe(first.publishAt)
})

test('requests at the same time never take the same slot', async () => {
  const { id } = await accountWithSlots(early)
  const created = await Promise.all(Array.from({ length: 20 }, () => queue([id])))
  const times = created.map(({ post }) => Date.parse(post.dueAt)).sort()
  expect(times).toEqual(times.map((_, index) => Number(times[0]) + index * DAY))
})

test('a replay keeps the slot that it got, and takes no other', async () => {
  const { id } = await accountWithSlots(early, late)
  const twins = await Promise.all(Array.from({ length: 5 }, () => queue([id], 'twins')))
  expect(new Set(twins.map(({ post }) => post.id)).size).toBe(1)
  expect(await queue([id], 'twins')).toEqual({ post: twins[0]?.post, replayed: true })
  expect(clockOf((await client.getNextSlot({ accountId: id })).at)).toBe(late)
})

test('a post to several accounts takes a slot that they share and that is free for all', async () => {
  const [one, other] = [await accountWithSlots(early, late), await accountWithSlots(late)]
  const { post: alone } = await queue([other.id])
  const { post: shared } = await queue([one.id, other.id])
  expect(Date.parse(shared.dueAt)).toBe(Date.parse(alone.dueAt) + DAY)
})

test('free slots leave out those of posts and of occurrences that are not posts yet', async () => {
  const { id } = await accountWithSlots(early, late)
  const start = toWallTime(fromNow(-DAY), timeZone).slice(0, 11) + early
  await client.createSeries({
    accountIds: [id],
    text: 'Daily',
    recurrence: { start, timeZone, frequency: 'daily' },
  })
  await queue([id])
  const period = { from: fromNow(-DAY).toISOString(), to: fromNow(3 * DAY).toISOString() }
  const { slots } = await client.listFreeSlots({ ...period, accountId: id })
  expect(slots.map(({ at, accountIds }) => [clockOf(at), accountIds])).toEqual([
    [late, [id]],
    [late, [id]],
  ])
})

test('with no slots, nothing is created and the key is not used up', async () => {
  const { id } = await connectAccount()
  await expect(queue([id], 'no-slots')).rejects.toMatchObject({ code: 'no_free_slot' })
  expect(await client.getNextSlot({ accountId: id })).toEqual({ at: null })
  await client.setSlots({ accountId: id, timeZone, slots: everyDayAt(early) })
  expect((await queue([id], 'no-slots')).replayed).toBe(false)
})

test("bad slots, and another project's account, are refused", async () => {
  const { id } = await connectAccount()
  const put = (json: object) => request(`/accounts/${id}/slots`, { method: 'PUT', json })
  await expectProblem(put({ timeZone: 'Mars/Olympus', slots: [] }), 422)
  await expectProblem(put({ timeZone, slots: [{ weekday: 0, time: '09:00' }] }), 422)
  await expectProblem(put({ timeZone, slots: [{ weekday: 1, time: '24:00' }] }), 422)
  const stranger = await tidings.createProject()
  await expect(stranger.client.setSlots({ accountId: id, timeZone, slots: [] })).rejects.toMatchObject({
    status: 404,
  })
  expect(await stranger.client.listSlotSchedules()).toEqual({ schedules: [], nextCursor: null })
})

test('the schedules come in pages', async () => {
  const { schedules } = await client.listSlotSchedules()
  const first = await client.listSlotSchedules({ limit: 1 })
  const rest = await client.listSlotSchedules({ cursor: first.nextCursor })
  expect(first.schedules).toHaveLength(1)
  expect([...first.schedules, ...rest.schedules]).toEqual(schedules)
  expect(rest.nextCursor).toBeNull()
})
