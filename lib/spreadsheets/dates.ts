import type { DateOrder } from '@/lib/contract/imports'
import { DAY } from '@/lib/core/durations'
import type { Day } from '@/lib/core/time'
import { clockOfFraction, tidy, twoDigits } from './clocks'
import { CellError, quote } from './sheet'

interface WrittenDate {
  year: number
  /** The month and the day, or, if `eitherOrder`, the two numbers as they stand. */
  pair: [number, number]
  eitherOrder: boolean
  /** What follows the date: its time, if it has one. */
  rest: string
}

const LONGEST_DATE = 100
const LOCALES = ['en', 'de', 'es', 'fr', 'it', 'nl', 'pt']

const MONTH_NUMBERS = new Map<string, number>()

/** The names are gathered on first use, since loading seven locales would slow every start. */
function monthNumber(name: string): number | undefined {
  if (MONTH_NUMBERS.size === 0)
    for (const locale of LOCALES)
      for (const month of ['long', 'short'] as const) {
        const { format } = new Intl.DateTimeFormat(locale, { month, timeZone: 'UTC' })
        for (let index = 0; index < 12; index++)
          MONTH_NUMBERS.set(format(Date.UTC(2001, index)).toLowerCase().replace('.', ''), index + 1)
      }
  return MONTH_NUMBERS.get(name.toLowerCase())
}

const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /i
const DAY_OF_MONTH = '(?<day>\\d{1,2})(?:st|nd|rd|th|er)?'
const NAME = '(?<name>\\p{L}{3,})\\.?'
const YEAR = '(?<year>\\d{4}|\\d{2}(?![:.]\\d| ?[ap]m))'
const SPELLINGS = [
  '(?<year>\\d{4})(?:[-/.年년] ?)(?<month>\\d{1,2})(?:[-/.月월] ?)(?<day>\\d{1,2})[.日일]?',
  '(?<year>20\\d{2})(?<month>\\d{2})(?<day>\\d{2})',
  `(?<first>\\d{1,2})[-/.] ?(?<second>\\d{1,2})[-/.] ?${YEAR}`,
  `${DAY_OF_MONTH}(?:\\.? (?:of |de )?|[-/])?${NAME}(?:,? (?:de )?|[-/])?${YEAR}`,
  `${NAME}[ /-]${DAY_OF_MONTH}(?:,? |[,/-])${YEAR}`,
  `(?<year>\\d{4})[ /-]${NAME}[ /-]${DAY_OF_MONTH}`,
].map(
  (spelling) => new RegExp(`^${spelling}(?!\\d)(?:T|,? (?:at |@ ?|- )?|,|_|$|(?<=[日일]))(?<rest>.*)$`, 'iu'),
)

/** A date that lost its format shows as a count of days. These are the years 2009 to 2091. */
const SERIAL = /^([4-6]\d{4})(?:[.,](\d+))?$/
const SERIAL_DAY_ZERO = Date.UTC(1899, 11, 30)

function match(cell: string): WrittenDate | undefined {
  if (cell.length > LONGEST_DATE) return undefined
  const written = tidy(cell).replace(WEEKDAY, '')
  const [, days, fraction] = SERIAL.exec(written) ?? []
  if (days) {
    const day = new Date(SERIAL_DAY_ZERO + Number(days) * DAY).toISOString().slice(0, 10)
    return match(fraction ? `${day} ${clockOfFraction(Number(`0.${fraction}`))}` : day)
  }
  for (const spelling of SPELLINGS) {
    const { year, month, name, day, first, second, rest = '' } = spelling.exec(written)?.groups ?? {}
    const pair: [number, number] = [
      Number(name ? monthNumber(name) : (month ?? first)),
      Number(day ?? second),
    ]
    if (year && !Number.isNaN(pair[0]))
      return { year: Number(year.padStart(4, '20')), pair, eitherOrder: first !== undefined, rest }
  }
  return undefined
}

/** Whether a cell is plainly a date. A bare number may be anything, and a sentence may begin with a date. */
export function isDate(cell: string): boolean {
  return !/^[\d\s]*$/.test(cell) && /^(\d|$)/.test(textAfterDate(cell) ?? 'no')
}

/** What follows the date that a cell begins with. Undefined if it begins with none. */
export function textAfterDate(cell: string): string | undefined {
  return match(cell)?.rest
}

/** The order that a date such as 25/03/2027 proves, or `either` if its meaning depends on the order. */
export function orderShownBy(cell: string): DateOrder | 'either' | undefined {
  const date = match(cell)
  if (!date?.eitherOrder) return undefined
  const [first, second] = date.pair
  const [asDayFirst, asMonthFirst] = [toDay(date.year, second, first), toDay(date.year, first, second)]
  if (asDayFirst === asMonthFirst) return undefined
  if (asDayFirst && asMonthFirst) return 'either'
  return asDayFirst ? 'dmy' : 'mdy'
}

export function parseDate(cell: string, order: DateOrder | null): { day: Day; rest: string } {
  const date = match(cell)
  if (!date) throw new CellError(`${quote(cell)} is not a date with a year. Write it like 2027-03-01 09:00.`)
  const [first, second] = date.pair
  const dayFirst = date.eitherOrder && order === 'dmy'
  const day = dayFirst ? toDay(date.year, second, first) : toDay(date.year, first, second)
  if (day) return { day, rest: date.rest }
  const reading = date.eitherOrder && order ? `, read with the ${dayFirst ? 'day' : 'month'} first` : ''
  throw new CellError(`${quote(cell)} is not a day of the calendar${reading}.`)
}

function toDay(year: number, month: number, day: number): Day | undefined {
  const date = new Date(Date.UTC(year, month - 1, day))
  const exists = date.getUTCFullYear() === year && date.getUTCMonth() === month - 1
  return exists ? `${year}-${twoDigits(month)}-${twoDigits(day)}` : undefined
}
