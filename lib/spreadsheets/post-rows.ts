import { isDate } from './dates'
import type { Layout } from './layout'
import { isFilled, type Row } from './sheet'

interface PostRow {
  row: Row
  /** The number of the row above whose date it was given. */
  dateRow?: number
}

/** Such as "Week 1" or a day's date alone, or notes in columns that are not read. */
function isHeading({ cells }: Row, { columns, header }: Layout): boolean {
  const fields = cells.flatMap((cell, index) => (isFilled(cell) ? [columns[index]?.field] : []))
  // A line that lacks its separators is one cell too. Its time gives it away, and it is kept to be refused.
  if (fields.length === 1 && cells.some((cell) => /\d:\d\d/.test(cell))) return false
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
    if (isFilled(date)) dated = isDate(date) ? row : undefined
    if (isHeading(row, layout)) continue
    if (isFilled(date) || !dated || !isFilled(row.cells[timeAt])) yield { row }
    else {
      const cells = [...row.cells]
      cells[dateAt] = dated.cells[dateAt] ?? ''
      yield { row: { ...row, cells }, dateRow: dated.number }
    }
  }
}
