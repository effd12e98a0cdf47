import type { ImportColumn } from '@/lib/contract/imports'
import { isTimeZone } from '@/lib/core/time-zone'
import { tidy, twoDigits } from './clocks'
import { CellError, quote } from './sheet'

const OFFSET =
  /^(?:UTC|GMT)? ?(?<sign>[+-])(?<hours>0?\d|1[0-4])(?::?(?<minutes>[0-5]\d))?(?: ?[[(].*[\])])?$/i
const UTC_OR_OFFSET = /\b(UTC|GMT)\b( ?[+-] ?[\d:]+)?|(?<=\()[+-][\d:]+(?=\))/i
const ABBREVIATION =
  /\b([ECMP][SD]?T|A[CEKW][SD]T|[CEW]ES?T|[BHIJK]ST|NZ[SD]T|MES?Z|MSK|SGT|HKT|SAST|Eastern|Central|Mountain|Pacific)\b/i

/** A locale knows only the abbreviations that its own people use. */
const LOCALES = ['en-US', 'en-GB', 'en-AU', 'en-IN', 'en-SG', 'en-HK', 'en-ZA', 'de', 'ja']
const SEASONS = [Date.UTC(2027, 0), Date.UTC(2027, 6)]

/** Reads a zone as it is written in a cell or a header. */
export type ZoneReader = (written: string) => string

/** In lower case: for New York `est`, `edt`, `et` and `eastern`. */
function abbreviationsOf(timeZone: string): Set<string> {
  const names = LOCALES.flatMap((locale) =>
    (['short', 'shortGeneric', 'longGeneric'] as const).flatMap((timeZoneName) => {
      const format = new Intl.DateTimeFormat(locale, { timeZone, timeZoneName })
      return SEASONS.flatMap((day) => format.formatToParts(day).filter(({ type }) => type === 'timeZoneName'))
    }),
  )
  return new Set(names.map(({ value }) => value.toLowerCase().replace(/ time$/, '')))
}

/** IST is three zones, and people write EST all summer. So an abbreviation can only confirm the chosen zone. */
export function zoneReader(chosen: string | undefined): ZoneReader {
  let abbreviations: Set<string> | undefined
  return (cell) => {
    const written = tidy(cell).replace(/^[[(](.*)[\])]$/, '$1')
    if (/^(Z|UTC|GMT)$/i.test(written)) return 'UTC'
    const { sign, hours, minutes = '00' } = OFFSET.exec(written)?.groups ?? {}
    if (sign) return `${sign}${twoDigits(Number(hours))}:${minutes}`
    if (written.includes('/') && isTimeZone(written)) return written
    if (chosen) {
      abbreviations ??= abbreviationsOf(chosen)
      if (abbreviations.has(written.toLowerCase().replace(/ time$/, ''))) return chosen
    }
    throw new CellError(
      `${quote(cell)} does not name one time zone. Choose the zone that it stands for, or write it like America/New_York or -05:00.`,
    )
  }
}

/** As in "Time (UTC)". */
export function zoneInHeader(columns: ImportColumn[], readZone: ZoneReader): string | undefined {
  for (const { field, header } of columns) {
    if (field !== 'publishAt' && field !== 'time') continue
    const written = tidy(header)
    const named = written.match(/[\w+-]+(\/[\w+-]+)+/g)?.find(isTimeZone)
    const zone =
      named ?? UTC_OR_OFFSET.exec(written)?.[0].replaceAll(' ', '') ?? ABBREVIATION.exec(written)?.[0]
    try {
      if (zone) return readZone(zone)
    } catch (error) {
      throw error instanceof CellError
        ? new CellError(`In the header ${quote(header)}, ${error.message}`)
        : error
    }
  }
  return undefined
}
