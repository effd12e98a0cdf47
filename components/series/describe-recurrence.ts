import type { Recurrence } from '@/lib/contract/series'
import { countOf, formatList } from '@/lib/core/format'
import { formatClock, formatDate, nameOfZone } from '@/lib/web/time'
import { nameOfWeekday, WORKING_DAYS, weekdayOf } from '@/lib/web/weekdays'

const units = { daily: 'day', weekly: 'week', monthly: 'month' }
const suffixes: Record<string, string> = { one: 'st', two: 'nd', few: 'rd' }
const ordinals = new Intl.PluralRules('en', { type: 'ordinal' })
const SHORTEST_MONTH = 28

function describeDays({ frequency, interval = 1, weekdays, start }: Recurrence): string {
  const unit = units[frequency ?? 'daily']
  const every = `Every ${interval === 1 ? unit : countOf(interval, unit)}`
  const firstDay = new Date(`${start.slice(0, 10)}T12:00`)
  if (frequency === 'monthly') {
    const day = firstDay.getDate()
    const shortMonths = day > SHORTEST_MONTH ? ' (or its last day)' : ''
    return `${every} on the ${day}${suffixes[ordinals.select(day)] ?? 'th'}${shortMonths}`
  }
  if (frequency !== 'weekly') return every
  const days = [...new Set(weekdays ?? [weekdayOf(firstDay)])].sort()
  const names = days.join() === WORKING_DAYS.join() ? ['weekday'] : days.map(nameOfWeekday)
  return interval === 1
    ? `Every ${formatList(names)}`
    : `${every} on ${formatList(names.map((name) => `${name}s`))}`
}

/** "Every Monday at 9:00 AM, 10 times". The zone is named when it is not the user's. */
export function describeRecurrence(recurrence: Recurrence, userZone: string): string {
  const { rrule, start, timeZone, until, count } = recurrence
  const days = rrule ? `By the rule ${rrule}` : describeDays(recurrence)
  const time = rrule && /BY(HOUR|MINUTE)/i.test(rrule) ? '' : ` at ${formatClock(start.slice(11))}`
  const zone = timeZone === userZone ? '' : ` (${nameOfZone(timeZone)})`
  const end = until ? `, until ${formatDate(`${until}T12:00`)}` : count ? `, ${countOf(count, 'time')}` : ''
  return days + time + zone + end
}
