import { addDays, toClockTime } from '@/lib/web/time'

export const views = ['month', 'week', 'list'] as const
export type View = (typeof views)[number]

/** A day of the user's calendar: `2027-03-14`. */
export type Day = string

export interface Layout {
  view: View
  /** 0 is Sunday, as in `Date`. */
  firstWeekday: number
  /** A phone has room for three days of a week, and for only a count in each day of a month. */
  narrow: boolean
}

/** What is on screen: whole days, from one midnight up to another. */
export interface Period {
  from: Date
  to: Date
}

export const NARROW_WEEK_DAYS = 3

export function dayOf(instant: Date | string | number): Day {
  return toClockTime(instant).slice(0, 10)
}

export function startOf(day: Day): Date {
  return new Date(`${day}T00:00`)
}

export function dayAfter(day: Day, days: number): Day {
  return dayOf(addDays(`${day}T12:00`, days))
}

/** Stays within the years that the API takes, with room for the periods on either side. */
export function isDay(text: string): boolean {
  const date = startOf(text)
  return text >= '1971' && text < '2199' && !Number.isNaN(date.getTime()) && dayOf(date) === text
}

function firstOfMonth(day: Day, monthsOn = 0): Day {
  const date = startOf(day)
  return dayOf(new Date(date.getFullYear(), date.getMonth() + monthsOn, 1))
}

function firstOfWeek(day: Day, { firstWeekday }: Layout): Day {
  return dayAfter(day, -((startOf(day).getDay() - firstWeekday + 7) % 7))
}

export function periodOf(day: Day, layout: Layout): Period {
  const between = (first: Day, end: Day): Period => ({ from: startOf(first), to: startOf(end) })
  if (layout.view === 'list') return between(firstOfMonth(day), firstOfMonth(day, 1))
  if (layout.view === 'week') {
    const first = layout.narrow ? day : firstOfWeek(day, layout)
    return between(first, stepFrom(first, 1, layout))
  }
  const lastWeek = firstOfWeek(dayAfter(firstOfMonth(day, 1), -1), layout)
  return between(firstOfWeek(firstOfMonth(day), layout), dayAfter(lastWeek, 7))
}

/** A day of the next period, or of the one before. */
export function stepFrom(day: Day, direction: 1 | -1, { view, narrow }: Layout): Day {
  if (view !== 'week') return firstOfMonth(day, direction)
  return dayAfter(day, direction * (narrow ? NARROW_WEEK_DAYS : 7))
}

const monthFormat = new Intl.DateTimeFormat(undefined, { month: 'long', year: 'numeric' })
const rangeFormat = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' })

export function titleOf(day: Day, layout: Layout): string {
  if (layout.view !== 'week') return monthFormat.format(startOf(day))
  const { from, to } = periodOf(day, layout)
  return rangeFormat.formatRange(from, to.getTime() - 1)
}
