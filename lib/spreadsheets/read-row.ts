import type { DateOrder, ImportColumn, ImportField } from '@/lib/contract/imports'
import type { FieldError } from '@/lib/contract/problems'
import { splitValues, unescapeFormula } from './cell-text'
import type { Layout } from './layout'
import { type RowTime, readTime } from './read-time'
import { CellError, columnLetter, isFilled, quote, type Row } from './sheet'
import type { ZoneReader } from './zones'

/** What a row says to post. An export writes the same. */
export interface RowContent {
  text: string
  /** Each `url` may also be the id of an upload. */
  media: { url: string; alt: string }[]
  /** Null: no card. */
  link: string | null | undefined
  thread: string[]
}

export interface SheetRow extends RowContent {
  row: number
  id: string | undefined
  /** As they are written: see `accountFinder`. */
  accounts: string[]
  time: RowTime | undefined
  errors: FieldError[]
}

export interface Reading extends Layout {
  /** The user has said what each column holds. */
  isMapped: boolean
  timeZone: string | undefined
  readZone: ZoneReader
  dateOrder: DateOrder | null
}

export const NO_LINK = 'none'
const LONGEST_ID = 255

/** What a spreadsheet shows in place of a formula that went wrong. */
const FORMULA_ERROR = /^#(N\/A|NAME\?|(REF|VALUE|DIV\/0|NUM|NULL|ERROR|SPILL)!)$/

export function cellError(
  columns: ImportColumn[],
  row: number,
  field: ImportField,
  cause: string,
): FieldError {
  const path = columns.find((column) => column.field === field)?.header
  return { path: path ?? field, message: `Row ${row}${path ? `, column ${quote(path)}` : ''}: ${cause}` }
}

export function readRow(row: Row, reading: Reading): SheetRow {
  const errors = findMisfits(row, reading)
  const cellsOf = (field: ImportField): string[] =>
    reading.columns.flatMap((column, index) =>
      column.field === field ? [unescapeFormula(row.cells[index] ?? '')] : [],
    )
  const read: ReadCell = (field, parse) => {
    const cell = cellsOf(field).find(isFilled)
    try {
      if (cell && FORMULA_ERROR.test(cell))
        throw new CellError(`${cell} is a formula's error. Mend the formula.`)
      return cell === undefined ? undefined : parse(cell)
    } catch (error) {
      if (!(error instanceof CellError)) throw error
      errors.push(cellError(reading.columns, row.number, field, error.message))
      return undefined
    }
  }

  return {
    row: row.number,
    id: read('id', parseId),
    accounts: read('account', parseAccounts) ?? [],
    text: read('text', (cell) => cell) ?? '',
    time: readTime(read, reading),
    media: read('media', () => readMedia(cellsOf('media'), cellsOf('alt'))) ?? [],
    link: read('link', parseLink),
    thread: cellsOf('thread').flatMap(splitValues).filter(isFilled),
    errors,
  }
}

/** Parses a field's cell unless it is blank, noting any fault against its column. */
export type ReadCell = <Value>(field: ImportField, parse: (cell: string) => Value) => Value | undefined

/** A separator in a cell with no quotes shifts the rest of its row, and would cut the text short. */
function findMisfits({ number, cells }: Row, { columns, header, isMapped }: Reading): FieldError[] {
  if (header && number < header.number)
    return [
      {
        path: '',
        message: `Row ${number} has a date, but stands above the header in row ${header.number}. If it is a post, move it below.`,
      },
    ]
  if (!columns.some(({ field }) => field === 'text'))
    return [
      cellError(
        columns,
        number,
        'text',
        'No column is known to hold the text. Name one "text", or choose it in the mapping.',
      ),
    ]
  const hasNoPlace = (index: number): boolean =>
    header ? !columns[index] : !isMapped && columns[index]?.field === 'ignore'
  const stray = cells.findIndex((cell, index) => isFilled(cell) && hasNoPlace(index))
  if (stray < 0) return []
  const path = columnLetter(stray)
  const cause = `${quote(cells[stray] ?? '')} is in no known column. If it belongs to the cell before it, put that cell in quotes. If not, name its column.`
  return [{ path, message: `Row ${number}, column ${path}: ${cause}` }]
}

/** A URL may hold commas of its own, so a comma splits only where the next one begins. */
function splitUrls(cell: string): string[] {
  return cell.split(/\|\||\n|[,; ](?=https?:\/\/|med_)/).map((url) => url.trim().replace(/[,;]$/, ''))
}

/** Several alt columns go with the media columns one for one. A single one serves all the files in turn. */
function readMedia(mediaCells: string[], altCells: string[]): RowContent['media'] {
  const groups = altCells.length > 1 ? mediaCells : [mediaCells.filter(isFilled).join('||')]
  return groups.flatMap((cell, group) => {
    const alts = splitValues(altCells[group] ?? '')
    return splitUrls(cell).flatMap((url, index) =>
      url ? { url: parseMediaUrl(url), alt: alts[index]?.trim() ?? '' } : [],
    )
  })
}

function parseMediaUrl(url: string): string {
  if (/^(https?:|med_)/i.test(url)) return url
  throw new CellError(
    `${quote(url)} is not a URL that begins with https://. For a file on your computer, leave the cell blank and add it to the post afterwards.`,
  )
}

/** A plan for several networks names the network here. */
function parseAccounts(cell: string): string[] {
  return cell
    .split(/[\n,;|]/)
    .map((name) => name.trim())
    .filter((name) => name && !/^(bluesky|bsky)$/i.test(name))
}

function parseId(cell: string): string {
  if (cell.length > LONGEST_ID) throw new CellError(`An id has at most ${LONGEST_ID} characters.`)
  return cell.trim()
}

function parseLink(cell: string): string | null | undefined {
  if (cell.trim().toLowerCase() === NO_LINK) return null
  const [link, ...more] = splitUrls(cell).filter(Boolean)
  if (more.length > 0) throw new CellError('A post has one link card. Move the other links into the text.')
  return link
}
