import { paced } from '@/lib/async/pacing'
import { DAY } from '@/lib/core/durations'
import { combineSlots, slotsBetween } from '@/lib/core/slots'
import type { Executor } from '@/lib/db/database'
import { loadSchedules } from './schedules'
import { findTakenByPosts, findTakenTimes } from './taken'

const WEEK = 7 * DAY
export const SLOT_HORIZON_YEARS = 2

/** The free slots for a post to these accounts, earliest first, read a week at a time. */
export async function* freeSlots(
  db: Executor,
  projectId: string,
  accountIds: string[],
  now: Date,
): AsyncGenerator<Date, undefined> {
  const schedules = await loadSchedules(db, projectId, accountIds)
  if (schedules.every(({ slots }) => slots.length === 0)) return
  const weeks = Array.from({ length: SLOT_HORIZON_YEARS * 52 }, (_, week) => now.getTime() + week * WEEK)
  for await (const start of paced(weeks)) {
    const [from, to] = [new Date(start), new Date(start + WEEK)]
    const slots = combineSlots(schedules.map((schedule) => slotsBetween(schedule, from, to)))
    // Series are slow to expand, and a full queue has many weeks in which they would change nothing.
    const posted = await findTakenByPosts(db, accountIds, { from, to })
    if (!slots.some((at) => posted.isFree(accountIds, at))) continue
    const taken = await findTakenTimes(db, projectId, accountIds, { from, to })
    for (const at of slots) if (taken.isFree(accountIds, at)) yield new Date(at)
  }
}
