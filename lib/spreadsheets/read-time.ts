import { instantSchema } from '@/lib/contract/fields'
import { invalid } from '@/lib/contract/problems'
import { resolveWallTime, type WallTime } from '@/lib/core/time'
import { type Clock, parseClock } from './clocks'
import { parseDate } from './dates'
import type { ReadCell, Reading } from './read-row'
import { CellError, quote } from './sheet'
import { zoneInHeader } from './zones'

export interface RowTime {
  instant: Date
  written: WallTime
  /** Says so if it is not simply what the row has written. */
  note: string | undefined
}

/** A row's instant, from its date, time and zone, whether they stand in one cell or in three. */
export function readTime(
  read: ReadCell,
  { columns, dateOrder, timeZone, readZone }: Reading,
): RowTime | undefined {
  function readClock(cell: string): Clock {
    const { time, zone } = parseClock(cell)
    return { time, zone: zone && readZone(zone) }
  }
  const hasDate = read('publishAt', () => true)
  const hasClock = read('time', () => true)
  const clockApart = read('time', (cell) => {
    if (!hasDate) throw new CellError(`${quote(cell)} has no date to go with it.`)
    return readClock(cell)
  })
  const zoneApart = read('timeZone', readZone)
  if (hasClock && !clockApart) return undefined

  return read('publishAt', (cell) => {
    const { day, rest } = parseDate(cell, dateOrder)
    const clock = chooseClock(cell, rest ? readClock(rest) : undefined, clockApart)
    const zone = clock.zone ?? zoneApart ?? zoneInHeader(columns, readZone) ?? timeZone
    if (!zone)
      throw invalid([
        {
          path: 'timeZone',
          message: `${quote(cell)} names no time zone. Give one, such as America/New_York.`,
        },
      ])
    const written = `${day}T${clock.time}`
    const { instant, wallTime, kind } = resolveWallTime(written, zone)
    const outOfRange = instantSchema.safeParse(instant.toISOString()).error
    if (outOfRange) throw new CellError(`${quote(cell)} is too far from today. Check its year.`)
    const notes = {
      exact: undefined,
      skipped: `The clocks skip ${clock.time.slice(0, 5)} that day, so it goes out at ${wallTime.slice(11)}.`,
      repeated: `${clock.time.slice(0, 5)} comes twice that day. It goes out at the first.`,
    }
    return { instant, written, note: notes[kind] }
  })
}

function chooseClock(cell: string, withDate: Clock | undefined, apart: Clock | undefined): Clock {
  // Spreadsheets write a plain date with midnight after it.
  if (withDate && apart && withDate.time !== '00:00:00' && withDate.time !== apart.time)
    throw new CellError(`${quote(cell)} has another time than the time column. Keep one of them.`)
  if (apart)
    return {
      time: apart.time,
      zone: apart.zone ?? (withDate?.time === apart.time ? withDate.zone : undefined),
    }
  if (withDate) return withDate
  throw new CellError(
    `${quote(cell)} has no time of day. Add one, such as 09:00 (for midnight in a workbook, 00:01).`,
  )
}
