import { invalid } from '@/lib/contract/problems'

export interface Page<Item> {
  items: Item[]
  nextCursor: string | null
}

/** Cuts a page from rows that were read with a limit of one more. */
export function pageOf<Row>(rows: Row[], limit: number, cursorOf: (last: Row) => string): Page<Row> {
  const items = rows.slice(0, limit)
  const last = items.at(-1)
  return { items, nextCursor: last && rows.length > limit ? cursorOf(last) : null }
}

/** For a list in order of time. A list in order of creation can use the id alone, since ids sort by age. */
export function timeCursor(time: Date, id: string): string {
  return Buffer.from(`${time.getTime()} ${id}`).toString('base64url')
}

export function readTimeCursor(cursor: string): { time: string; id: string } {
  const [, time, id] = /^(\d{1,13}) (\w+)$/.exec(Buffer.from(cursor, 'base64url').toString()) ?? []
  if (!time || !id)
    throw invalid([{ path: 'cursor', message: 'Use the nextCursor of the page before, unchanged.' }])
  return { time: new Date(Number(time)).toISOString(), id }
}
