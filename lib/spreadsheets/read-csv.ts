import { isUtf8 } from 'node:buffer'
import { pipeline } from 'node:stream/promises'
import { CsvError, type Options, parse } from 'csv-parse'
import { parse as parseSync } from 'csv-parse/sync'
import { paced } from '@/lib/async/pacing'
import { Problem } from '@/lib/contract/problems'
import { findHeader } from './layout'
import { addRow, MAX_LEADING_ROWS, type Row } from './sheet'

const DELIMITERS = [',', ';', '\t', '|']
const SAMPLE_BYTES = 16 * 1024
const CHUNK_BYTES = 4 * 1024
const MAX_ROW_BYTES = 256 * 1024
/** The height of a spreadsheet. Blank rows count too, or a file of them would be unbounded work. */
const MAX_LINES = 1_048_576

const dialect: Options = {
  bom: true,
  trim: true,
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  max_record_size: MAX_ROW_BYTES,
}

export async function readCsv(file: Buffer): Promise<Row[]> {
  if (!isUtf8(file) || file.includes(0))
    throw new Problem(
      'invalid_file',
      'The file is not UTF-8 text. Save it as "CSV UTF-8" or as an Excel workbook (.xlsx), and try again.',
    )
  const options = { ...dialect, delimiter: findDelimiter(file.subarray(0, SAMPLE_BYTES)) }
  try {
    // People type quotes inside a bare cell. Allowing that from the start would also let a quote that was
    // never closed swallow the rows below it.
    return await readRows(file, options).catch((error) => {
      if (error.code !== 'INVALID_OPENING_QUOTE') throw error
      return readRows(file, { ...options, relax_quotes: true })
    })
  } catch (error) {
    throw error instanceof CsvError ? explain(error) : error
  }
}

async function readRows(file: Buffer, options: Options): Promise<Row[]> {
  const lineEnd = /\r\n?|\n/.exec(file.toString('utf8', 0, SAMPLE_BYTES))?.[0] ?? '\n'
  const rows: Row[] = []
  let number = 0
  await pipeline(paced(chunksOf(file)), parse(options), async (records: AsyncIterable<string[]>) => {
    for await (const record of records) {
      if (++number > MAX_LINES)
        throw new Problem('too_large', 'The file has too many blank rows. Remove them.')
      addRow(
        rows,
        number,
        record.map((cell) => cell.replaceAll(lineEnd, '\n')),
      )
    }
  })
  return rows
}

function* chunksOf(file: Buffer): Generator<Buffer> {
  for (let start = 0; start < file.length; start += CHUNK_BYTES)
    yield file.subarray(start, start + CHUNK_BYTES)
}

/** The one that shows the most known headers, then the one that gives most rows the same several columns. */
function findDelimiter(sample: Buffer): string {
  const trials = DELIMITERS.map((delimiter) => {
    const records = parseSync(sample, {
      ...dialect,
      delimiter,
      relax_quotes: true,
      skip_records_with_error: true,
      skip_empty_lines: true,
      to: 2 * MAX_LEADING_ROWS,
    })
    const header = findHeader(records.map((cells, index) => ({ number: index + 1, cells })))
    const byWidth = Map.groupBy(records, (cells) => cells.length)
    const widths = header ? [header.row.cells.length] : [...byWidth.keys()].filter((width) => width > 1)
    const regularRows = Math.max(0, ...widths.map((width) => byWidth.get(width)?.length ?? 0))
    return { delimiter, knownHeaders: header?.known ?? 0, regularRows }
  })
  return trials.reduce((best, trial) =>
    (trial.knownHeaders - best.knownHeaders || trial.regularRows - best.regularRows) > 0 ? trial : best,
  ).delimiter
}

function explain(error: CsvError): Problem {
  const row = `Row ${Number(error.records) + 1}`
  const cause =
    error.code === 'CSV_MAX_RECORD_SIZE'
      ? `${row} is longer than ${MAX_ROW_BYTES / 1024} KB. Look for a quote (") that is never closed.`
      : `${row} has a quote (") that is not closed at the end of its cell. Put the whole cell in quotes and double each quote inside it, or save the file from a spreadsheet.`
  return new Problem('invalid_file', cause, { cause: error })
}
