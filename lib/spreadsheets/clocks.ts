import { DAY, SECOND } from '@/lib/core/durations'
import { CellError, quote } from './sheet'

export interface Clock {
  /** `09:30:00` */
  time: string
  /** What is written after the time. */
  zone: string | undefined
}

const CLOCK =
  /^(?<hour>\d{1,2})(?:(?:[:.]| ?h ?)(?<minute>\d{2})(?:[:.](?<second>\d{2})(?:[.,]\d+)?)?)? ?(?:(?<half>[ap])\.? ?m\b\.?|(?<unit>h|uhr)\b)? ?(?<zone>\D.*)?$/i
const COMPACT_CLOCK = /^(?<hour>\d{2})(?<minute>\d{2})(?<second>\d{2})?(?<zone>[Z+-].*)?$/
const DAY_SECONDS = DAY / SECOND

/** Spreadsheets and word processors put special spaces and dashes into dates and times. */
export function tidy(cell: string): string {
  return cell
    .normalize('NFKC')
    .replace(/[‐-―−]/g, '-')
    .replace(/\s+/g, ' ')
    .trim()
}

export function isClock(cell: string): boolean {
  return (
    cell.length < 60 &&
    /^\d{1,2}([:.h]\d{2}(?![\d./-]*[./-]\d{2})| ?[ap]\.?m\b|h$)|^0\.\d+$|^noon$/i.test(tidy(cell))
  )
}

export function parseClock(cell: string): Clock {
  const written = tidy(cell).replace(/^(12 )?noon/i, '12:00')
  const refuse = (help: string): never => {
    throw new CellError(`${quote(cell)} ${help}`)
  }
  // 0.25 is a quarter of a day to a spreadsheet, and 00:25 to a person.
  if (/^0\.[0-5]\d$/.test(written)) refuse('could be two different times. Write it like 06:00.')
  if (/^0\.\d+$/.test(written)) return { time: clockOfFraction(Number(written)), zone: undefined }

  const { hour, minute, second, half, unit, zone } =
    (COMPACT_CLOCK.exec(written) ?? CLOCK.exec(written))?.groups ?? {}
  const hours = Number(hour)
  const exists = half ? hours >= 1 && hours <= 12 : hours <= 23
  if (!(minute || half || unit) || !exists || Number(minute) > 59 || Number(second) > 59)
    refuse('is not a time. Write it like 09:30 or 9:30 AM.')
  const hourOfDay = half ? (hours % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : hours
  return {
    time: `${twoDigits(hourOfDay)}:${minute ?? '00'}:${second ?? '00'}`,
    zone,
  }
}

export function clockOfFraction(fractionOfDay: number): string {
  const seconds = Math.min(Math.round(fractionOfDay * DAY_SECONDS), DAY_SECONDS - 1)
  return new Date(seconds * SECOND).toISOString().slice(11, 19)
}

export function twoDigits(value: number): string {
  return String(value).padStart(2, '0')
}
