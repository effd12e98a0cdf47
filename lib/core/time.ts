import { Temporal } from 'temporal-polyfill'

/** What a clock on the wall shows, with no zone: `2027-03-14T09:00`, with seconds if there are any. */
export type WallTime = string

/** A day of the calendar: `2027-03-14`. */
export type Day = string

export interface ResolvedWallTime {
  instant: Date
  /** What the clock shows at that instant: for a skipped time, not what was asked for. */
  wallTime: WallTime
  /** `skipped`: the clocks jump over it, so it moves on by the jump. `repeated`: the first of two is taken. */
  kind: 'exact' | 'skipped' | 'repeated'
}

export function toInstant(wallTime: WallTime, timeZone: string): Date {
  return new Date(Temporal.PlainDateTime.from(wallTime).toZonedDateTime(timeZone).epochMilliseconds)
}

/** `toInstant`, saying also whether a change of the clocks had a hand in the answer. */
export function resolveWallTime(wallTime: WallTime, timeZone: string): ResolvedWallTime {
  const asked = Temporal.PlainDateTime.from(wallTime)
  const taken = asked.toZonedDateTime(timeZone)
  const shown = taken.toPlainDateTime()
  const resolved = { instant: new Date(taken.epochMilliseconds), wallTime: formatWallTime(shown) }
  if (!shown.equals(asked)) return { ...resolved, kind: 'skipped' }
  const last = asked.toZonedDateTime(timeZone, { disambiguation: 'later' })
  return { ...resolved, kind: last.epochMilliseconds === taken.epochMilliseconds ? 'exact' : 'repeated' }
}

export function toDay(instant: Date, timeZone: string): Day {
  return inZone(instant, timeZone).toPlainDate().toString()
}

/** How far the zone's clocks are ahead of UTC, in milliseconds. */
export function offsetAt(instant: Date, timeZone: string): number {
  return inZone(instant, timeZone).offsetNanoseconds / 1e6
}

export function addDays(day: Day, days: number): Day {
  return Temporal.PlainDate.from(day).add({ days }).toString()
}

function inZone(instant: Date, timeZone: string): Temporal.ZonedDateTime {
  return Temporal.Instant.fromEpochMilliseconds(instant.getTime()).toZonedDateTimeISO(timeZone)
}

function formatWallTime(time: Temporal.PlainDateTime): WallTime {
  return time.toString({ smallestUnit: time.second === 0 ? 'minute' : 'second' })
}
