import { invalid } from '@/lib/contract/problems'
import type { Recurrence } from '@/lib/contract/series'
import { addDays, toInstant } from './time'

/** A recurrence in one form, however it was written. */
export interface Rule {
  /** An RRULE with no end in it. */
  pattern: string
  count: number | undefined
  /** No occurrence is at or after this. */
  end: Date
}

const WEEKDAYS = ['MO', 'TU', 'WE', 'TH', 'FR', 'SA', 'SU']
const SHORTEST_MONTH = 28
const END_OF_TIME = new Date('2200-01-01T00:00:00Z')

const WEEKDAY = `(${WEEKDAYS.join('|')})`
const ONE_TO_31 = '(0?[1-9]|[12]\\d|3[01])'
const ONE_TO_53 = '([1-9]|[1-4]\\d|5[0-3])'
const ONE_TO_366 = '([1-9]\\d?|[12]\\d\\d|3[0-5]\\d|36[0-6])'
const one = (value: string): RegExp => new RegExp(`^(${value})$`)
const many = (value: string): RegExp => one(`(${value})(,(${value}))*`)

/** The library passes over parts and values that it does not know, which would hide a mistake. */
const PARTS = new Map<string, [RegExp, string]>([
  ['FREQ', [one('DAILY|WEEKLY|MONTHLY|YEARLY'), 'DAILY, WEEKLY, MONTHLY or YEARLY. BYHOUR repeats in a day']],
  ['INTERVAL', [one(ONE_TO_366), 'a number from 1 to 366']],
  ['COUNT', [one('[1-9]\\d{0,2}|1000'), 'a number from 1 to 1000']],
  ['UNTIL', [one('\\d{8}(T\\d{6}Z?)?'), 'a date such as 20271231 or 20271231T090000Z']],
  ['BYDAY', [many(`([+-]?${ONE_TO_53})?${WEEKDAY}`), 'days such as MO,FR or -1FR']],
  ['BYMONTHDAY', [many(`[+-]?${ONE_TO_31}`), 'days from 1 to 31, or from -1 for the last']],
  ['BYYEARDAY', [many(`[+-]?${ONE_TO_366}`), 'days from 1 to 366']],
  ['BYWEEKNO', [many(`[+-]?${ONE_TO_53}`), 'weeks from 1 to 53']],
  ['BYMONTH', [many('0?[1-9]|1[0-2]'), 'months from 1 to 12']],
  ['BYHOUR', [many('[01]?\\d|2[0-3]'), 'hours from 0 to 23']],
  ['BYMINUTE', [one('[0-5]?\\d'), 'one minute from 0 to 59: a series posts at most once an hour']],
  ['BYSECOND', [one('00?'), '0']],
  ['BYSETPOS', [many(`[+-]?${ONE_TO_366}`), 'positions such as 1 or -1']],
  ['WKST', [one(WEEKDAY), 'a day such as MO']],
])

export function refuseRecurrence(field: keyof Recurrence, message: string): never {
  throw invalid([{ path: `recurrence.${field}`, message }])
}

export function toRule(recurrence: Recurrence): Rule {
  const { rrule, frequency, interval, weekdays, until, count, timeZone } = recurrence
  if (until && count) refuseRecurrence('count', 'Give until or count, not both.')
  if (rrule && (frequency || interval || weekdays))
    refuseRecurrence('rrule', 'Give an rrule or a frequency with its interval and weekdays, not both.')

  const { COUNT, UNTIL, ...parts } = rrule ? parseRrule(rrule) : simpleParts(recurrence)
  if ([COUNT, UNTIL, count, until].filter(Boolean).length > 1)
    refuseRecurrence('rrule', 'Give one end: a count or a last day, in the rule or beside it.')
  const lastMoment = UNTIL ?? until
  return {
    pattern: Object.entries(parts)
      .map((part) => part.join('='))
      .join(';'),
    count: COUNT ? Number(COUNT) : count,
    end: lastMoment ? justAfter(lastMoment, timeZone) : END_OF_TIME,
  }
}

function simpleParts({ start, frequency, interval = 1, weekdays }: Recurrence): Record<string, string> {
  if (!frequency) refuseRecurrence('frequency', 'Give a frequency (daily, weekly or monthly) or an rrule.')
  if (weekdays && frequency !== 'weekly') refuseRecurrence('weekdays', 'Only a weekly series has weekdays.')
  const day = Number(start.slice(8, 10))
  return {
    FREQ: frequency.toUpperCase(),
    INTERVAL: String(interval),
    ...(weekdays && { BYDAY: WEEKDAYS.filter((_, index) => weekdays.includes(index + 1)).join() }),
    // By the standard, "on the 31st" leaves out short months. People mean their last day.
    ...(frequency === 'monthly' && day > SHORTEST_MONTH && { BYMONTHDAY: `${day},-1`, BYSETPOS: '1' }),
  }
}

function parseRrule(rrule: string): Record<string, string> {
  const parts: Record<string, string> = {}
  const written = rrule.toUpperCase().replace(/\s|^\s*RRULE:/g, '')
  for (const part of written.split(';').filter(Boolean)) {
    const [name = '', ...rest] = part.split('=')
    const value = rest.join('=')
    const [allowed, help] =
      PARTS.get(name) ??
      refuseRecurrence('rrule', `Write a rule such as FREQ=WEEKLY;BYDAY=MO, without ${name}.`)
    if (!allowed.test(value)) refuseRecurrence('rrule', `${name} must be ${help}.`)
    if (name in parts) refuseRecurrence('rrule', `${name} stands twice.`)
    parts[name] = value
  }
  if (!parts.FREQ) refuseRecurrence('rrule', 'The rule needs FREQ, such as FREQ=WEEKLY.')
  return parts
}

function justAfter(dayOrTime: string, timeZone: string): Date {
  try {
    if (!dayOrTime.includes('T')) return toInstant(addDays(dayOrTime, 1), timeZone)
    const last = toInstant(dayOrTime.replace('Z', ''), dayOrTime.endsWith('Z') ? 'UTC' : timeZone)
    return new Date(last.getTime() + 1)
  } catch {
    refuseRecurrence('rrule', `UNTIL=${dayOrTime} is not a date.`)
  }
}
