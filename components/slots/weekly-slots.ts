import type { SlotSchedule } from '@/lib/contract/slots'

export type WeeklySlot = SlotSchedule['slots'][number]

/** Each of those times on each of those days, beside the slots that are there. None stands twice. */
export function withSlots(slots: WeeklySlot[], weekdays: number[], times: string[]): WeeklySlot[] {
  const added = weekdays.flatMap((weekday) => times.map((time) => ({ weekday, time })))
  const distinct = new Map([...slots, ...added].map((slot) => [`${slot.weekday} ${slot.time}`, slot]))
  return [...distinct.values()].sort((a, b) => a.weekday - b.weekday || a.time.localeCompare(b.time))
}
