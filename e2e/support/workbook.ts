import { strToU8, zipSync } from 'fflate'
import { columnLetter } from '@/lib/spreadsheets/sheet'

/** Text, a plain number, or a number of days that is formatted as a date. */
type Cell = string | number | { days: number }

const OFFICE = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships'
const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'

/** A date and time as a spreadsheet stores it. */
export function dateCell(wallTime: string): Cell {
  return { days: (Date.parse(`${wallTime}Z`) - Date.UTC(1899, 11, 30)) / 86_400_000 }
}

function cellXml(cell: Cell, address: string): string {
  if (typeof cell === 'number') return `<c r="${address}"><v>${cell}</v></c>`
  if (typeof cell === 'object') return `<c r="${address}" s="1"><v>${cell.days}</v></c>`
  const text = cell.replaceAll('&', '&amp;').replaceAll('<', '&lt;')
  return `<c r="${address}" t="inlineStr"><is><t>${text}</t></is></c>`
}

function rowXml(cells: Cell[], index: number): string {
  return `<row r="${index + 1}">${cells.map((cell, column) => cellXml(cell, columnLetter(column) + (index + 1))).join('')}</row>`
}

/** An XLSX file. A sheet is its rows, or the XML of its rows. */
export function workbook(sheets: Record<string, Cell[][] | string>): Buffer<ArrayBuffer> {
  const names = Object.keys(sheets)
  const parts: Record<string, string> = {
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${OFFICE}"><sheets>${names.map((name, id) => `<sheet name="${name}" sheetId="${id + 1}" r:id="s${id}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"><Relationship Id="styles" Type="${OFFICE}/styles" Target="styles.xml"/>${names.map((_, id) => `<Relationship Id="s${id}" Type="${OFFICE}/worksheet" Target="worksheets/sheet${id + 1}.xml"/>`).join('')}</Relationships>`,
    'xl/styles.xml': `<styleSheet ${MAIN}><cellXfs count="2"><xf numFmtId="0"/><xf numFmtId="22"/></cellXfs></styleSheet>`,
  }
  for (const [id, rows] of Object.values(sheets).entries()) {
    const data = typeof rows === 'string' ? rows : rows.map(rowXml).join('')
    parts[`xl/worksheets/sheet${id + 1}.xml`] =
      `<worksheet ${MAIN}><sheetData>${data}</sheetData></worksheet>`
  }
  return Buffer.from(
    zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)]))),
  )
}
