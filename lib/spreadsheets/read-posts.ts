import { paced } from '@/lib/async/pacing'
import { type DateOrder, type ImportColumn, type ImportInput, MAX_IMPORT_ROWS } from '@/lib/contract/imports'
import { Problem } from '@/lib/contract/problems'
import { settleDateOrder } from './date-order'
import { findLayout } from './layout'
import { postRows } from './post-rows'
import { readFile } from './read-file'
import { readRow, type SheetRow } from './read-row'
import { tooManyRows } from './sheet'
import { zoneReader } from './zones'

export interface PostSheet {
  sheet: string | null
  otherSheets: string[]
  headerRow: number
  columns: ImportColumn[]
  dateOrder: DateOrder | null
  rows: SheetRow[]
}

type Choices = Pick<ImportInput, 'sheet' | 'headerRow' | 'column' | 'dateOrder' | 'timeZone'>

/** The posts in a CSV or XLSX file. A fault of one row is told on that row, and a fault of the file is thrown. */
export async function readPosts(file: Buffer, choices: Choices): Promise<PostSheet> {
  const sheet = await readFile(file, choices.sheet)
  const layout = findLayout(sheet.rows, choices)
  if (layout.body.length === 0)
    throw new Problem('invalid_file', 'The file has a header and no rows below it.')
  if (layout.body.length > MAX_IMPORT_ROWS) throw tooManyRows()

  const dateOrder = await settleDateOrder(layout, choices.dateOrder)
  const { timeZone } = choices
  const reading = {
    ...layout,
    dateOrder,
    timeZone,
    readZone: zoneReader(timeZone),
    isMapped: Boolean(choices.column),
  }
  const rows: SheetRow[] = []
  for await (const { row, dateRow } of paced(postRows(layout))) {
    const read = readRow(row, reading)
    if (dateRow && read.time)
      read.time.note ??= `It has no date of its own, and takes that of row ${dateRow}.`
    rows.push(read)
  }
  return {
    sheet: sheet.name,
    otherSheets: sheet.others,
    headerRow: layout.header?.number ?? 0,
    columns: layout.columns,
    dateOrder,
    rows,
  }
}
