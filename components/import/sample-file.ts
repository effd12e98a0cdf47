import { addDays, toClockTime } from '@/lib/web/time'

/** A CSV file, as an address. Its dates are always ahead, so it imports as it is. */
export function sampleFileUrl(): string {
  const inDays = (days: number, time: string): string =>
    `${toClockTime(addDays(Date.now(), days)).slice(0, 10)} ${time}`
  const lines = [
    'text,publishAt,link,media,alt',
    `We open at eight from next week.,${inDays(7, '09:00')},,,`,
    `"Rye, spelt and seeded: this week's loaves. #bread",${inDays(8, '12:30')},,,`,
    'A row with no date takes the next free slot or becomes a draft.,,,,',
  ]
  return `data:text/csv;charset=utf-8,${encodeURIComponent(lines.join('\r\n'))}`
}
