import type { SQLWrapper } from 'drizzle-orm'
import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core'

export type Database = PgDatabase<PgQueryResultHKT>
export type Transaction = Parameters<Parameters<Database['transaction']>[0]>[0]
export type Executor = Database | Transaction

/**
 * Runs raw SQL and gives its rows, which the two drivers wrap differently. On both, columns keep their
 * SQL names, a bigint comes as a number, and a timestamp comes as text.
 */
export async function rows<T>(executor: Executor, query: SQLWrapper): Promise<T[]> {
  const result = (await executor.execute(query)) as T[] | { rows: T[] }
  return Array.isArray(result) ? Array.from(result) : result.rows
}
