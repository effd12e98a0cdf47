import { type ImportColumn, type ImportField, repeatableImportFields } from '@/lib/contract/imports'
import { invalid } from '@/lib/contract/problems'
import { isClock } from './clocks'
import { isDate } from './dates'
import { recogniseHeader } from './headers'
import { isUrl } from './sheet'

export interface Column extends ImportColumn {
  samples: string[]
}

/** Gives each column its field, by its header and by what it holds. */
export function mapColumns(columns: Column[], hasHeader: boolean): void {
  if (hasHeader) mapByHeader(columns)
  mapDatesByContent(columns)
  if (!hasHeader) mapTextByContent(columns)
}

export function checkMapping(fields: ImportField[]): void {
  const twice = fields.find(
    (field, index) => !repeatableImportFields.includes(field) && fields.indexOf(field) < index,
  )
  if (twice) throw invalid([{ path: 'column', message: `Only one column can hold ${twice}.` }])
}

function mostly({ samples }: Column, test: (cell: string) => boolean): boolean {
  return samples.filter(test).length > samples.length / 2
}

function mapByHeader(columns: Column[]): void {
  const candidates = columns.flatMap((column) => {
    const known = recogniseHeader(column.header)
    return known ? [{ column, ...known }] : []
  })
  // An empty column gives way to a filled one of its kind.
  candidates.sort((a, b) => Number(!a.column.sample) - Number(!b.column.sample) || a.rank - b.rank)
  for (const { column, field: named } of candidates) {
    // "Time" may hold whole dates, or the clock times that go with a date column.
    const holdsClocks = column.samples.filter(isClock).length > column.samples.filter(isDate).length
    const field = named === 'publishAt' && holdsClocks ? 'time' : named
    if (repeatableImportFields.includes(field) || !has(columns, field)) column.field = field
  }
}

/** Dates under an unknown header are not passed over, or their rows would go out at other times. */
function mapDatesByContent(columns: Column[]): void {
  for (const [field, test] of [
    ['publishAt', isDate],
    ['time', isClock],
  ] as const) {
    const found = columns.filter((column) => column.field === 'ignore' && mostly(column, test))
    if (has(columns, field) || !found[0]) continue
    if (field === 'publishAt' && found.length > 1) {
      const names = found.map(({ header }) => header).join(' and ')
      throw invalid([
        { path: 'column', message: `The columns ${names} hold dates. Name the one to use "publishAt".` },
      ])
    }
    if (field === 'publishAt' || lacksClocks(columns)) found[0].field = field
  }
}

function lacksClocks(columns: Column[]): boolean {
  return columns.some(
    (column) => column.field === 'publishAt' && !mostly(column, (cell) => cell.includes(':')),
  )
}

/** Hootsuite's layout: a date, a message and a link. */
function mapTextByContent(columns: Column[]): void {
  if (!has(columns, 'publishAt')) return
  const free = columns.filter(({ field, sample }) => field === 'ignore' && sample)
  const link = free.findLast((column) => mostly(column, isUrl))
  const text = free.find((column) => column !== link && mostly(column, (cell) => /\D/.test(cell)))
  if (link) link.field = 'link'
  if (text) text.field = 'text'
}

function has(columns: Column[], field: ImportField): boolean {
  return columns.some((column) => column.field === field)
}
