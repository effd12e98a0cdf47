import { RRuleTemporal } from 'rrule-temporal'
import { Temporal } from 'temporal-polyfill'
import type { Recurrence } from '@/lib/contract/series'
import { type ClockTime, placeInZone } from './clock-time'
import { DAY } from './durations'
import { type Rule, refuseRecurrence, toRule } from './recurrence-rule'

/** Long enough for 29 February. A rule that is silent for longer has ended. */
const LONGEST_SILENCE = (4 * 365 + 2) * DAY
const FIRST_WINDOW = 8 * DAY
const WIDEST_WINDOW = 128 * DAY

/**
 * The occurrences later than `after`, in order. Each comes from the rule alone, so none drifts.
 *
 * The rule is expanded on a clock that never changes, and each time is then placed in the zone. Expanded in
 * the zone itself, it would lose the occurrence on a day when the clocks skip its time.
 */
export function* occurrencesAfter(
  recurrence: Recurrence,
  after: Date,
  before?: Date,
): Generator<Date, undefined> {
  const rule = toRule(recurrence)
  const end = Math.min(rule.end.getTime(), before?.getTime() ?? Infinity)
  let latest = after.getTime()
  // No zone is more than a day from UTC.
  for (const time of clockTimes(recurrence, rule, latest - DAY, end + DAY)) {
    const instant = placeInZone(time, recurrence.timeZone)
    if (instant >= end) return
    if (instant <= latest) continue
    latest = instant
    yield new Date(instant)
  }
}

export function nextOccurrence(recurrence: Recurrence, after: Date): Date | undefined {
  return occurrencesAfter(recurrence, after).next().value
}

export function isOccurrence(recurrence: Recurrence, instant: Date): boolean {
  return nextOccurrence(recurrence, new Date(instant.getTime() - 1))?.getTime() === instant.getTime()
}

/** Refuses a recurrence that is malformed or that will not occur again. */
export function firstComingOccurrence(recurrence: Recurrence, now: Date): Date {
  return (
    nextOccurrence(recurrence, now) ??
    refuseRecurrence('start', 'This never occurs in the future. Check the start, the rule and the end.')
  )
}

function* clockTimes(recurrence: Recurrence, rule: Rule, from: number, to: number): Generator<ClockTime> {
  const expander = createExpander(recurrence, rule)
  const start = Date.parse(`${recurrence.start}Z`)
  let left = rule.count ?? Infinity
  // A count can only be kept from the start.
  let cursor = rule.count ? start : Math.max(start, from)
  let lastHeard = cursor
  let width = FIRST_WINDOW
  while (cursor < to && cursor - lastHeard < LONGEST_SILENCE) {
    for (const time of expander.between(new Date(cursor), new Date(cursor + width - 1), true)) {
      lastHeard = time.epochMilliseconds
      if (lastHeard >= from) yield lastHeard
      if (--left === 0) return
    }
    cursor += width
    width = Math.min(2 * width, WIDEST_WINDOW)
  }
}

function createExpander({ start }: Recurrence, { pattern }: Rule): RRuleTemporal {
  const dtstart = Temporal.ZonedDateTime.from(`${start}[UTC]`)
  try {
    return new RRuleTemporal({ rruleString: pattern, dtstart, strict: true })
  } catch (error) {
    refuseRecurrence('rrule', `${(error as Error).message}.`)
  }
}
