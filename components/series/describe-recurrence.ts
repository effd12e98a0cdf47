import type { Recurrence } from '@/lib/contract/series'
import { countOf, formatList } from '@/lib/core/format'
import { toRule } from '@/lib/core/recurrence-rule'
import { toDay } from '@/lib/core/time'
import { formatClock, formatDate, nameOfZone } from '@/lib/web/time'
import { describeDays, type RuleParts } from './describe-days'

function toParts(pattern: string): RuleParts {
  const parts = pattern.split(';').map((part) => part.split(/[=,]/))
  return Object.fromEntries(parts.map(([name, ...values]) => [name, values]))
}

function describeTimes({ BYHOUR, BYMINUTE }: RuleParts, start: string): string {
  const minute = String(BYMINUTE ?? start.slice(14, 16)).padStart(2, '0')
  const hours = (BYHOUR ?? [start.slice(11, 13)]).map((hour) => hour.padStart(2, '0')).sort()
  return formatList(hours.map((hour) => formatClock(`${hour}:${minute}`)))
}

/** "Every Monday at 9:00 AM, 10 times". The zone is named when it is not the user's. */
export function describeRecurrence(recurrence: Recurrence, userZone: string): string {
  const { rrule = '', start, timeZone, until } = recurrence
  const { pattern, count, end } = toRule(recurrence)
  const parts = toParts(pattern)
  const days = describeDays(parts, new Date(`${start.slice(0, 10)}T12:00`))
  const zone = timeZone === userZone ? '' : ` (${nameOfZone(timeZone)})`
  const lastDay = (until || /UNTIL/i.test(rrule)) && toDay(new Date(end.getTime() - 1), timeZone)
  const ending = lastDay
    ? `, until ${formatDate(`${lastDay}T12:00`)}`
    : count
      ? `, ${countOf(count, 'time')}`
      : ''
  return `${days} at ${describeTimes(parts, start)}${zone}${ending}`
}
