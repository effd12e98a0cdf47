import { paced } from '@/lib/async/pacing'
import type { Context } from '@/lib/context'
import type { FreeSlot } from '@/lib/contract/slots'
import type { ViewInput } from '@/lib/contract/time-fields'
import { slotsBetween } from '@/lib/core/slots'
import type { Actor } from '../actor'
import { loadAudience } from '../posts/audience'
import { comingPartOf } from '../series/coming'
import { freeSlots } from './free'
import { loadSchedules } from './schedules'
import { findTakenTimes } from './taken'

export async function listFreeSlots(
  ctx: Context,
  { projectId }: Actor,
  input: ViewInput,
): Promise<FreeSlot[]> {
  const period = comingPartOf(input)
  const schedules = await loadSchedules(ctx.db, projectId, input.accountId)
  if (schedules.length === 0) return []
  const taken = await findTakenTimes(
    ctx.db,
    projectId,
    schedules.map(({ accountId }) => accountId),
    period,
  )

  const free = new Map<number, string[]>()
  for await (const schedule of paced(schedules))
    for (const at of slotsBetween(schedule, period.from, period.to))
      if (taken.isFree([schedule.accountId], at)) {
        const accountIds = free.get(at) ?? []
        accountIds.push(schedule.accountId)
        free.set(at, accountIds)
      }
  return [...free]
    .sort(([a], [b]) => a - b)
    .map(([at, accountIds]) => ({ at: new Date(at).toISOString(), accountIds }))
}

export async function getNextSlot(
  ctx: Context,
  { projectId }: Actor,
  accountIds: string[],
): Promise<string | null> {
  await loadAudience(ctx.db, projectId, accountIds)
  const { value: slot } = await freeSlots(ctx.db, projectId, accountIds, new Date()).next()
  return slot?.toISOString() ?? null
}
