// Reads the workbook on standard input and prints a line of JSON for each sheet's name and for each row.
// A few bytes of XLSX can describe gigabytes of cells, so this runs in a process of its own: see read-xlsx.ts.
import { buffer } from 'node:stream/consumers'
import readWorkbook from 'read-excel-file/universal'

/** A time with no date is a moment of the workbook's day zero, which is in 1899 or 1904. */
const FIRST_REAL_YEAR = 1905

/** @param {unknown} value */
function toText(value) {
  if (!(value instanceof Date))
    return String(value ?? '')
      .replaceAll('\0', '')
      .toWellFormed()
  // Times are stored as fractions of a day, so 09:00 may read as 08:59:59.999.
  const rounded = new Date(Math.round(value.getTime() / 1000) * 1000)
  const [day, clock] = rounded.toISOString().slice(0, 19).split('T')
  if (rounded.getUTCFullYear() < FIRST_REAL_YEAR) return clock
  // Midnight cannot be told from a date with no time.
  return clock === '00:00:00' ? day : `${day} ${clock}`
}

for (const { sheet, data } of await readWorkbook(await buffer(process.stdin), { trim: false })) {
  console.log(JSON.stringify(sheet))
  for (const [index, cells] of data.entries())
    if (cells.some((cell) => cell !== null))
      console.log(JSON.stringify({ number: index + 1, cells: cells.map(toText) }))
}
