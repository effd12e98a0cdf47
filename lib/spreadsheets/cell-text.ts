/** Apostrophes that are already there count too, so that taking one off again is never in doubt. */
const LIKE_A_FORMULA = /^'*(\s*[=+\-@＝＋－＠]|[\t\r])/

/** A leading apostrophe keeps a spreadsheet from running the text. */
export function escapeFormula(text: string): string {
  return LIKE_A_FORMULA.test(text) ? `'${text}` : text
}

export function unescapeFormula(cell: string): string {
  return cell.startsWith("'") && LIKE_A_FORMULA.test(cell) ? cell.slice(1) : cell
}

/** Several values in one cell, between `||`. A backslash protects a bar or a backslash of the value's own. */
export function joinValues(values: string[]): string {
  return values.map((value) => value.replace(/[|\\]/g, '\\$&')).join('||')
}

export function splitValues(cell: string): string[] {
  const values = ['']
  for (const [token, escaped] of cell.matchAll(/\\([|\\])|\|\||[^|\\]+|./gs)) {
    if (token === '||') values.push('')
    else values[values.length - 1] += escaped ?? token
  }
  return values
}
