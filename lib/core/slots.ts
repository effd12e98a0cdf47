import type { SlotSchedule } from '@/lib/contract/slots'
import { placeInZone } from './clock-time'
import { DAY } from './durations'

export type WeeklySlots = Pick<SlotSchedule, 'timeZone' | 'slots'>

/** The instants of the slots from `from` up to but not including `to`, in order, in epoch milliseconds. */
export function slotsBetween({ timeZone, slots }: WeeklySlots, from: Date, to: Date): number[] {
  const times = slots.map(({ weekday, time }) => ({ weekday, intoDay: Date.parse(`1970-01-01T${time}Z`) }))
  const byWeekday = Map.groupBy(times, ({ weekday }) => weekday % 7)
  const instants = new Set<number>()
  // No zone is more than a day from UTC.
  for (let day = (Math.floor(+from / DAY) - 1) * DAY; day < +to + DAY; day += DAY)
    for (const { intoDay } of byWeekday.get(new Date(day).getUTCDay()) ?? [])
      instants.add(placeInZone(day + intoDay, timeZone))
  return [...instants].filter((at) => at >= from.getTime() && at < to.getTime()).sort((a, b) => a - b)
}

/** The slots for one post to several accounts: those that they share or, if they share none, all of them. */
export function combineSlots(slotsByAccount: number[][]): number[] {
  const sets = slotsByAccount.filter((slots) => slots.length > 0).map((slots) => new Set(slots))
  const all = [...new Set(slotsByAccount.flat())].sort((a, b) => a - b)
  const shared = all.filter((at) => sets.every((slots) => slots.has(at)))
  return shared.length > 0 ? shared : all
}
