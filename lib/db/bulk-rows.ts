import { type SQL, type SQLWrapper, sql } from 'drizzle-orm'
import { type Executor, rows } from './database'

/**
 * Selects thousands of rows, as one JSON array for each column. Sending them row by row, or as JSON objects,
 * takes longer than finding them. `source` is all that follows `from`.
 */
export async function bulkRows<Row>(
  db: Executor,
  columns: Record<keyof Row & string, SQLWrapper>,
  source: SQL,
): Promise<Row[]> {
  const named = Object.entries<SQLWrapper>(columns)
  const values = named.map(([name, value]) => sql`${value} as ${sql.identifier(name)}`)
  const arrays = named.map(([name]) => sql`json_agg(${sql.identifier(name)}) as ${sql.identifier(name)}`)
  const [answer = {}] = await rows<Record<string, unknown[] | null>>(
    db,
    sql`select ${sql.join(arrays, sql`, `)} from (select ${sql.join(values, sql`, `)} from ${source}) found`,
  )
  const found: Record<string, unknown>[] = []
  for (const [name, column] of Object.entries(answer)) {
    column?.forEach((value, index) => {
      found[index] ??= {}
      found[index][name] = value
    })
  }
  return found as Row[]
}
