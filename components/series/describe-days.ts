import { countOf, formatList } from '@/lib/core/format'
import { nameOfWeekday, WORKING_DAYS, weekdayOf } from '@/lib/web/weekdays'

/** The parts of an RRULE by name, each with its values. */
export type RuleParts = Partial<Record<string, string[]>>

const CODES = ['MO', 'TU', 'WE', 'TH', 'FR', 'SA', 'SU']
const units: Record<string, string> = { DAILY: 'day', WEEKLY: 'week', MONTHLY: 'month', YEARLY: 'year' }
const suffixes: Record<string, string> = { one: 'st', two: 'nd', few: 'rd' }
const ordinals = new Intl.PluralRules('en', { type: 'ordinal' })
const months = new Intl.DateTimeFormat('en', { month: 'long' })
const alternatives = new Intl.ListFormat('en', { type: 'disjunction' })

/** Negative places count from the end: "2nd", "last", "2nd to last". */
function ordinal(place: string): string {
  const number = Number(place)
  if (number < 0) return number === -1 ? 'last' : `${ordinal(String(-number))} to last`
  return number + (suffixes[ordinals.select(number)] ?? 'th')
}

/** "Monday", "last Friday" or, for all five, "weekday". */
function nameWeekdays(values: string[]): string[] {
  const numberOf = (value: string): number => CODES.indexOf(value.slice(-2)) + 1
  const sorted = [...new Set(values)].sort((a, b) => numberOf(a) - numberOf(b))
  if (sorted.join() === WORKING_DAYS.map((day) => CODES[day - 1]).join()) return ['weekday']
  return sorted.map((value) => {
    const place = value.slice(0, -2)
    return (place && `${ordinal(place)} `) + nameOfWeekday(numberOf(value))
  })
}

/** A rule that names no day takes it from the start. */
function withDayOf(start: Date, parts: RuleParts): RuleParts {
  if (parts.BYDAY || parts.BYMONTHDAY || parts.BYYEARDAY) return parts
  const frequency = String(parts.FREQ)
  if (frequency === 'DAILY') return parts
  if (frequency === 'WEEKLY' || parts.BYWEEKNO)
    return { ...parts, BYDAY: [CODES[weekdayOf(start) - 1] ?? ''] }
  const month = frequency === 'YEARLY' && { BYMONTH: [String(start.getMonth() + 1)] }
  return { ...month, ...parts, BYMONTHDAY: [String(start.getDate())] }
}

/** "Every 2 weeks on Tuesdays", "Every month on the last weekday". */
export function describeDays(written: RuleParts, start: Date): string {
  const parts = withDayOf(start, written)
  const { FREQ, INTERVAL = ['1'], BYDAY, BYMONTHDAY, BYYEARDAY, BYWEEKNO, BYMONTH, BYSETPOS, BYHOUR } = parts
  const unit = units[String(FREQ)] ?? ''
  const interval = Number(INTERVAL)
  const every = `Every ${interval === 1 ? unit : countOf(interval, unit)}`
  const weekdays = nameWeekdays(BYDAY ?? [])
  const hasPlaces = /\d/.test(String(BYDAY))
  const places = BYSETPOS && formatList(BYSETPOS.map(ordinal))
  const within = [
    BYWEEKNO && ` in the ${formatList(BYWEEKNO.map(ordinal))} week`,
    BYMONTH && ` in ${formatList(BYMONTH.map((month) => months.format(new Date(2000, Number(month) - 1))))}`,
  ].join('')

  const [day = '', ...otherDays] = BYMONTHDAY ?? []
  const picksADay = unit === 'month' && !BYHOUR && !BYYEARDAY
  if (picksADay && places === '1st' && !BYDAY && Number(day) > 0 && String(otherDays) === '-1')
    return `${every} on the ${ordinal(day)} (or its last day)${within}`
  if (picksADay && places && BYDAY && !hasPlaces && !BYMONTHDAY)
    return `${every} on the ${places} ${alternatives.format(weekdays)}${within}`

  const dates = [
    BYMONTHDAY &&
      `the ${formatList(BYMONTHDAY.map((each) => ordinal(each) + (Number(each) < 0 ? ' day' : '')))}`,
    BYYEARDAY && `the ${formatList(BYYEARDAY.map(ordinal))} day of the year`,
  ].filter(Boolean)
  const picked = places ? ` (only the ${places} of these times in the ${unit})` : ''
  if (BYDAY && interval === 1 && (unit === 'day' || unit === 'week') && dates.length === 0)
    return `Every ${formatList(weekdays)}${within}${picked}`

  const named = BYDAY && formatList(weekdays.map((name) => (name.includes(' ') ? `the ${name}` : `${name}s`)))
  const days = [named, ...dates].filter(Boolean).join(' that fall on ')
  return `${every}${days && ` on ${days}`}${within}${picked}`
}
