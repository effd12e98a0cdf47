import type { ImportColumn, ImportField, ImportInput } from '@/lib/contract/imports'
import { invalid } from '@/lib/contract/problems'
import { isClock } from './clocks'
import { isDate } from './dates'
import { recogniseHeader } from './headers'
import { type Column, checkMapping, mapColumns } from './map-columns'
import { columnLetter, isFilled, isUrl, MAX_LEADING_ROWS, type Row } from './sheet'

export interface Layout {
  header: Row | undefined
  columns: ImportColumn[]
  /** The rows that hold posts. */
  body: Row[]
}

const SAMPLED_ROWS = 200

interface FoundHeader {
  row: Row
  known: number
}

/** The row above the first post that names the most known columns. */
export function findHeader(rows: Row[]): FoundHeader | undefined {
  const leading = rows.slice(0, MAX_LEADING_ROWS)
  const firstPost = leading.findIndex(isTimed)
  const above = bestHeader(firstPost < 0 ? leading : leading.slice(0, firstPost))
  // One known word alone, above wider rows, is a title such as "Posts".
  if (above && !(above.row.cells.filter(isFilled).length === 1 && firstDatedRow(rows))) return above
  // What looked like a post may be a note such as "Exported, 2027-01-04 10:00", but only a full header proves it.
  return bestHeader(leading.filter((row) => fieldsOf(row).has('text') && fieldsOf(row).has('publishAt')))
}

function bestHeader(rows: Row[]): FoundHeader | undefined {
  let best: FoundHeader | undefined
  for (const row of rows) {
    const known = fieldsOf(row).size
    if (known > (best?.known ?? 0) && !row.cells.some((cell) => isDate(cell) || isUrl(cell)))
      best = { row, known }
  }
  return best
}

function fieldsOf({ cells }: Row): Set<ImportField> {
  return new Set(cells.flatMap((cell) => recogniseHeader(cell)?.field ?? []))
}

/** It has a date, a time of day and something more, as a post does. */
function isTimed({ cells }: Row): boolean {
  const date = cells.find(isDate)
  return cells.length > 1 && date !== undefined && (date.includes(':') || cells.some(isClock))
}

/** Finds the header and what each column holds, where the user has not said. */
export function findLayout(rows: Row[], choices: Pick<ImportInput, 'column' | 'headerRow'>): Layout {
  const header = chooseHeader(rows, choices.headerRow)
  const start = header ? rows.indexOf(header) + 1 : countTitles(rows)
  const body = rows.slice(start).filter((row) => !isFence(row) && !(header && repeats(header, row)))

  // They are kept so as to be refused by name, unless the user has said where the header is.
  const strays = choices.headerRow === undefined ? rows.slice(0, start).filter(isTimed) : []

  const width = header?.cells.length ?? body.reduce((widest, row) => Math.max(widest, row.cells.length), 0)
  const columns = Array.from({ length: Math.max(width, choices.column?.length ?? 0) }, (_, index): Column => {
    const filled = body
      .slice(0, SAMPLED_ROWS)
      .map(({ cells }) => cells[index])
      .filter(isFilled)
    return {
      header: header?.cells[index]?.trim() || columnLetter(index),
      field: choices.column?.[index] ?? 'ignore',
      sample: filled[0] ?? '',
      samples: filled,
    }
  })
  if (choices.column) checkMapping(choices.column)
  else mapColumns(columns, header !== undefined)
  return { header, body: [...strays, ...body], columns: columns.map(({ samples: _, ...column }) => column) }
}

function chooseHeader(rows: Row[], headerRow: number | undefined): Row | undefined {
  if (headerRow === undefined) return findHeader(rows)?.row ?? findUnknownHeader(rows)
  const header = rows.find(({ number }) => number === headerRow)
  if (!header && headerRow > 0) throw invalid([{ path: 'headerRow', message: `Row ${headerRow} is blank.` }])
  return header
}

function firstDatedRow(rows: Row[]): Row | undefined {
  return rows.slice(0, MAX_LEADING_ROWS).find(({ cells }) => cells.length > 1 && cells.some(isDate))
}

/** A header in words that we do not know has a word where the rows below it have a date. */
function findUnknownHeader(rows: Row[]): Row | undefined {
  const dated = firstDatedRow(rows)
  if (!dated) return undefined
  const dateIndex = dated.cells.findIndex(isDate)
  return rows
    .slice(0, rows.indexOf(dated))
    .findLast(({ cells }) => cells.filter(isFilled).length > 1 && /^\D+$/.test(cells[dateIndex] ?? ''))
}

function countTitles(rows: Row[]): number {
  return firstDatedRow(rows) ? rows.findIndex(({ cells }) => cells.length > 1) : 0
}

/** Files that were pasted together have their header again further down. */
function repeats(header: Row, { cells }: Row): boolean {
  return cells.length === header.cells.length && cells.every((cell, index) => cell === header.cells[index])
}

/** A table copied from a chat or a wiki ends with the mark of a code block. */
function isFence({ cells }: Row): boolean {
  return cells.length === 1 && /^```\w*$/.test(cells[0] ?? '')
}
