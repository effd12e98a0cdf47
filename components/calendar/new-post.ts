import { HOUR } from '@/lib/core/durations'
import { type Day, dayOf } from './period'

const USUAL_TIME = '09:00'

export function composeHref(at: string, accountIds: string[]): string {
  return `/compose?${new URLSearchParams([['at', at], ...accountIds.map((id) => ['account', id])])}`
}

/** A time to offer for a new post on that day, unless the day is over. */
export function suggestTime(day: Day): string | undefined {
  if (day < dayOf(Date.now())) return undefined
  const nextHour = new Date(Date.now() + HOUR).setMinutes(0, 0, 0)
  return new Date(Math.max(Date.parse(`${day}T${USUAL_TIME}`), nextHour)).toISOString()
}
