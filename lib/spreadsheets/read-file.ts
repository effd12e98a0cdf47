import { invalid, Problem } from '@/lib/contract/problems'
import { findHeader } from './layout'
import { readCsv } from './read-csv'
import { isZip, readXlsx } from './read-xlsx'
import { quote, type Sheet } from './sheet'

interface ChosenSheet extends Sheet {
  /** The other sheets of the workbook that hold something. */
  others: string[]
}

/** The sheet that is named or else the first with a known header, since notes often come first. */
export async function readFile(file: Buffer, sheetName?: string): Promise<ChosenSheet> {
  const all = isZip(file) ? await readXlsx(file) : [{ name: null, rows: await readCsv(file) }]
  const sheets = all.filter(({ rows }) => rows.length > 0)
  if (!sheets[0])
    throw new Problem('invalid_file', 'The file is empty. Send a CSV or XLSX file as the request body.')
  const sheet = sheetName
    ? sheets.find(({ name }) => name === sheetName)
    : (sheets.find(({ rows }) => findHeader(rows)) ?? sheets[0])
  if (!sheet)
    throw invalid([{ path: 'sheet', message: `The file has no sheet named ${quote(sheetName ?? '')}.` }])
  return { ...sheet, others: sheets.flatMap(({ name }) => (name && name !== sheet.name ? [name] : [])) }
}
