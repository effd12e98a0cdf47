import { Temporal } from 'temporal-polyfill'
import type { SlotSchedule } from '@/lib/contract/slots'
import { addDays, toDay, toInstant } from './time'

export type WeeklySlots = Pick<SlotSchedule, 'timeZone' | 'slots'>

/** The instants of the slots from `from` up to but not including `to`, in order, in epoch milliseconds. */
export function slotsBetween({ timeZone, slots }: WeeklySlots, from: Date, to: Date): number[] {
  const instants = new Set<number>()
  const lastDay = toDay(to, timeZone)
  // A slot that the clocks skip late in the evening moves into the next day.
  for (let day = addDays(toDay(from, timeZone), -1); day <= lastDay; day = addDays(day, 1)) {
    const { dayOfWeek } = Temporal.PlainDate.from(day)
    for (const { weekday, time } of slots)
      if (weekday === dayOfWeek) instants.add(toInstant(`${day}T${time}`, timeZone).getTime())
  }
  return [...instants].filter((at) => at >= from.getTime() && at < to.getTime()).sort((a, b) => a - b)
}

/** The slots for one post to several accounts: those that they share or, if they share none, all of them. */
export function combineSlots(slotsByAccount: number[][]): number[] {
  const sets = slotsByAccount.filter((slots) => slots.length > 0).map((slots) => new Set(slots))
  const all = [...new Set(slotsByAccount.flat())].sort((a, b) => a - b)
  const shared = all.filter((at) => sets.every((slots) => slots.has(at)))
  return shared.length > 0 ? shared : all
}
