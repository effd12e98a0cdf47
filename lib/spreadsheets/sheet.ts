import { MAX_IMPORT_ROWS } from '@/lib/contract/imports'
import { Problem } from '@/lib/contract/problems'

/** A row that is not blank. */
export interface Row {
  /** As a spreadsheet shows it, counting blank rows. */
  number: number
  cells: string[]
}

export interface Sheet {
  /** Null in a CSV file. */
  name: string | null
  rows: Row[]
}

/** How far down a header may stand, below titles and notes. */
export const MAX_LEADING_ROWS = 30
const MAX_COLUMNS = 100

/** A cell that cannot be read. The message gives the cause, and whoever catches it adds the place. */
export class CellError extends Error {}

export function isFilled(cell: string | undefined): cell is string {
  return Boolean(cell?.trim())
}

/** A cell as a message quotes it. */
export function quote(cell: string): string {
  return `"${cell.length > 60 ? `${cell.slice(0, 60).toWellFormed()}…` : cell}"`
}

export function columnLetter(index: number): string {
  return (index < 26 ? '' : columnLetter(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26))
}

export function tooManyRows(): Problem {
  const limit = MAX_IMPORT_ROWS.toLocaleString('en')
  return new Problem('too_large', `The file has more than ${limit} rows. Split it and import each part.`)
}

/** Keeps a row unless it is blank, and refuses the file as soon as it is past a limit. */
export function addRow(rows: Row[], number: number, cells: string[]): void {
  const width = cells.findLastIndex(isFilled) + 1
  if (width === 0) return
  if (width > MAX_COLUMNS)
    throw new Problem('too_large', `Row ${number} has more than ${MAX_COLUMNS} columns. Remove unused ones.`)
  if (rows.push({ number, cells: cells.slice(0, width) }) > MAX_IMPORT_ROWS + MAX_LEADING_ROWS)
    throw tooManyRows()
}

export function isUrl(cell: string): boolean {
  return /^(https?:\/\/|www\.)\S+$/i.test(cell.trim())
}
