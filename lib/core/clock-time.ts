import { DAY } from './durations'
import { offsetAt, toInstant } from './time'

/** What a clock on the wall shows, as the epoch milliseconds at which a clock in UTC shows the same. */
export type ClockTime = number

/** By zone and day. Null for a day on or beside which the clocks change. */
const steadyOffsets = new Map<string, number | null>()
const MAX_OFFSETS = 10_000

/** `toInstant` for times that come by the thousand. It consults the zone once for each day, not for each time. */
export function placeInZone(time: ClockTime, timeZone: string): number {
  const offset = steadyOffset(Math.floor(time / DAY), timeZone)
  if (offset !== null) return time - offset
  return toInstant(new Date(time).toISOString().slice(0, -1), timeZone).getTime()
}

function steadyOffset(day: number, timeZone: string): number | null {
  const key = `${timeZone} ${day}`
  const known = steadyOffsets.get(key)
  if (known !== undefined) return known

  // No zone is more than a day from UTC, and none changes its clocks twice in three days.
  const before = offsetAt(new Date((day - 1) * DAY), timeZone)
  const offset = before === offsetAt(new Date((day + 2) * DAY), timeZone) ? before : null
  if (steadyOffsets.size >= MAX_OFFSETS) steadyOffsets.clear()
  steadyOffsets.set(key, offset)
  return offset
}
