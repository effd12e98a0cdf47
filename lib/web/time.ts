import { DAY, HOUR, MINUTE, SECOND } from '@/lib/core/durations'
import { countOf } from '@/lib/core/format'

// Everything here is in the browser's own zone, which `Date` and `Intl` handle with no polyfill.

type Instant = string | number | Date

export function userTimeZone(): string {
  return new Intl.DateTimeFormat().resolvedOptions().timeZone
}

function formatter(options: Intl.DateTimeFormatOptions): (instant: Instant) => string {
  const format = new Intl.DateTimeFormat(undefined, options)
  return (instant) => format.format(new Date(instant))
}

export const formatTime = formatter({ timeStyle: 'short' })
export const formatExactTime = formatter({ dateStyle: 'medium', timeStyle: 'medium' })

/** `17:30` as the user's locale writes it. */
export function formatClock(time: string): string {
  return formatTime(`2001-01-01T${time}`)
}

const formatDateThisYear = formatter({ weekday: 'short', day: 'numeric', month: 'short' })
const formatDateWithYear = formatter({ weekday: 'short', day: 'numeric', month: 'short', year: 'numeric' })

export function formatDate(instant: Instant): string {
  const thisYear = new Date(instant).getFullYear() === new Date().getFullYear()
  return thisYear ? formatDateThisYear(instant) : formatDateWithYear(instant)
}

export function formatDateTime(instant: Instant): string {
  return `${formatDate(instant)}, ${formatTime(instant)}`
}

/** Browsers still know these zones by the names that their cities had. */
const RENAMED: Record<string, string> = {
  'Africa/Asmera': 'Africa/Asmara',
  'America/Godthab': 'America/Nuuk',
  'Asia/Calcutta': 'Asia/Kolkata',
  'Asia/Katmandu': 'Asia/Kathmandu',
  'Asia/Rangoon': 'Asia/Yangon',
  'Asia/Saigon': 'Asia/Ho_Chi_Minh',
  'Atlantic/Faeroe': 'Atlantic/Faroe',
  'Europe/Kiev': 'Europe/Kyiv',
  'Pacific/Enderbury': 'Pacific/Kanton',
  'Pacific/Ponape': 'Pacific/Pohnpei',
  'Pacific/Truk': 'Pacific/Chuuk',
}

export function nameOfZone(timeZone: string): string {
  return (RENAMED[timeZone] ?? timeZone).replaceAll('_', ' ')
}

/** "America/New York (EST)", as it is called at that instant. */
export function formatZone(instant: Instant = Date.now()): string {
  const zone = nameOfZone(userTimeZone())
  const parts = new Intl.DateTimeFormat(undefined, { timeZoneName: 'short' }).formatToParts(new Date(instant))
  const abbreviation = parts.find(({ type }) => type === 'timeZoneName')?.value
  return abbreviation === zone ? zone : `${zone} (${abbreviation})`
}

/** A length of time in its largest whole unit: "40 seconds", "3 hours". */
export function formatDuration(ms: number): string {
  if (ms < MINUTE) return countOf(Math.floor(ms / SECOND), 'second')
  if (ms < HOUR) return countOf(Math.floor(ms / MINUTE), 'minute')
  if (ms < 2 * DAY) return countOf(Math.floor(ms / HOUR), 'hour')
  return countOf(Math.floor(ms / DAY), 'day')
}

/** "in 3 hours", "2 days ago". */
export function formatRelative(instant: Instant): string {
  const ahead = new Date(instant).getTime() - Date.now()
  if (Math.abs(ahead) < MINUTE) return ahead > 0 ? 'in under a minute' : 'just now'
  return ahead > 0 ? `in ${formatDuration(ahead)}` : `${formatDuration(-ahead)} ago`
}

/** The same clock time some days on, across a change to summer time too. */
export function addDays(instant: Instant, days: number): Date {
  const date = new Date(instant)
  date.setDate(date.getDate() + days)
  return date
}

/** What the user's clock shows at an instant, as `YYYY-MM-DDTHH:mm`. */
export function toClockTime(instant: Instant): string {
  const date = new Date(instant)
  return new Date(date.getTime() - date.getTimezoneOffset() * MINUTE).toISOString().slice(0, 16)
}

export interface ResolvedClockTime {
  instant: string
  /** Set where a change of the clocks removes that time or makes it happen twice. */
  shift: 'skipped' | 'repeated' | null
}

/** A skipped time moves forward by the gap, and a repeated one means the first. Null if it is no time. */
export function fromClockTime(clockTime: string): ResolvedClockTime | null {
  const date = new Date(clockTime)
  if (Number.isNaN(date.getTime())) return null
  const instant = date.toISOString()
  if (toClockTime(date) !== clockTime) return { instant, shift: 'skipped' }
  const setBackMinutes = addDays(date, 1).getTimezoneOffset() - date.getTimezoneOffset()
  const repeated = setBackMinutes > 0 && toClockTime(date.getTime() + setBackMinutes * MINUTE) === clockTime
  return { instant, shift: repeated ? 'repeated' : null }
}

/** Moves an instant by as much as the clock differs between two others. */
export function shiftClockTime(instant: Instant, { from, to }: { from: Instant; to: Instant }): string {
  const clockMs = (each: Instant): number => Date.parse(`${toClockTime(each)}Z`)
  const date = new Date(instant)
  date.setMinutes(date.getMinutes() + (clockMs(to) - clockMs(from)) / MINUTE)
  return date.toISOString()
}
