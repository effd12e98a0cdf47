import { type SQL, sql } from 'drizzle-orm'
import { bulkRows } from '@/lib/db/bulk-rows'
import type { Executor } from '@/lib/db/database'

/** A query's `id`s in the order of its `at`s. */
export async function idsByTime(db: Executor, timedIds: SQL): Promise<string[]> {
  const found = await bulkRows<{ id: string }>(db, { id: sql`id` }, sql`(${timedIds}) timed order by at`)
  return found.map(({ id }) => id)
}
