import { type SQL, sql } from 'drizzle-orm'
import { type Executor, rows } from '@/lib/db/database'

/** A query's `id`s in the order of its `at`s. As one value, which is far quicker to read than a row for each. */
export async function idsByTime(db: Executor, timedIds: SQL): Promise<string[]> {
  const [found] = await rows<{ ids: string[] | null }>(
    db,
    sql`select jsonb_agg(id order by at) as ids from (${timedIds}) timed`,
  )
  return found?.ids ?? []
}
