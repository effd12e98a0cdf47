const NAMES = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday']

/** 1 is Monday and 7 is Sunday, as in the API. */
export const WEEKDAYS = [1, 2, 3, 4, 5, 6, 7]
export const WORKING_DAYS = [1, 2, 3, 4, 5]

export function nameOfWeekday(weekday: number): string {
  return NAMES[weekday - 1] ?? ''
}

export function weekdayOf(date: Date): number {
  return date.getDay() || 7
}
