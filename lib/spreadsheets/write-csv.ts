import { stringify } from 'csv-stringify/sync'
import { escapeFormula } from './cell-text'

export type CsvRecord = (string | number)[]

/** Without it, Excel reads the file in a legacy encoding. */
const BYTE_ORDER_MARK = '\uFEFF'

/** Reads a page only when the client has taken the one before. */
export async function* writeCsv(
  header: readonly string[],
  pages: AsyncIterable<CsvRecord[]> | Iterable<CsvRecord[]>,
): AsyncGenerator<string> {
  yield BYTE_ORDER_MARK + stringify([header])
  // All text is quoted: a spreadsheet that splits on semicolons must not find a formula inside a cell.
  for await (const page of pages)
    yield stringify(page, { quoted_string: true, cast: { string: escapeFormula } })
}
