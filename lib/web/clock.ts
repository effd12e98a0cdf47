import { formatTime } from './time'

/** `17:30` as the user's locale writes it. */
export function formatClock(time: string): string {
  return formatTime(`2001-01-01T${time}`)
}

export function nameOfZone(timeZone: string): string {
  return timeZone.replaceAll('_', ' ')
}
