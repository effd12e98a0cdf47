import { isDate, textAfterDate } from './dates'
import type { Layout } from './layout'
import { isFilled, type Row } from './sheet'

interface PostRow {
  row: Row
  /** The number of the row above whose date it was given. */
  dateRow?: number
}

const TIME_OR_SEPARATOR = /\d[:.h]\d\d|\d ?[ap]m\b|[;\t|]/i

/** A line with other separators, or none, is one cell, like a heading. It is kept to be refused. */
function isWholeLine(cell: string): boolean {
  const rest = textAfterDate(cell)
  return rest === undefined ? TIME_OR_SEPARATOR.test(cell) : rest !== ''
}

/** Such as "Week 1" or a day's date alone, or notes in columns that are not read. */
function isHeading({ cells }: Row, { columns, header }: Layout): boolean {
  const fields = cells.flatMap((cell, index) => (isFilled(cell) ? [columns[index]?.field] : []))
  if (fields.length === 1 && cells.some(isWholeLine)) return false
  if (!header || !columns.some(({ field }) => field === 'text')) return false
  return fields.every((field) => field === 'ignore') || (fields.length === 1 && fields[0] === 'publishAt')
}

/** A plan for people has headings, and writes each day's date once, or merges it down the day's rows. */
export function* postRows(layout: Layout): Generator<PostRow> {
  const dateAt = layout.columns.findIndex(({ field }) => field === 'publishAt')
  const timeAt = layout.columns.findIndex(({ field }) => field === 'time')
  let dated: Row | undefined
  for (const row of layout.body) {
    const date = row.cells[dateAt]
    const heading = isHeading(row, layout)
    if (isFilled(date) || heading) dated = isFilled(date) && isDate(date) ? row : undefined
    if (heading) continue
    if (isFilled(date) || !dated || !isFilled(row.cells[timeAt])) yield { row }
    else {
      const cells = [...row.cells]
      cells[dateAt] = dated.cells[dateAt] ?? ''
      yield { row: { ...row, cells }, dateRow: dated.number }
    }
  }
}
