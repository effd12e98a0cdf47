import { sql } from 'drizzle-orm'
import { type Executor, rows } from '@/lib/db/database'
import type { PostFilters } from './filters'

/**
 * Narrows the period to that in which the accounts have posts. The planner takes an account's posts to be spread
 * evenly, so for one that is new or long silent it would walk through all the others' in search of a page.
 */
export async function accountPeriod(
  db: Executor,
  { accountId, from, to }: PostFilters,
): Promise<Pick<PostFilters, 'from' | 'to'>> {
  if (!accountId) return {}
  const [period] = await rows<{ from: string | null; to: string | null }>(
    db,
    sql`select to_json(greatest(min(earliest), ${from ?? null})) as "from",
        to_json(least(max(latest) + interval '1 millisecond', ${to ?? null})) as "to"
      from unnest(${sql.param(accountId)}::text[]) wanted (id),
        lateral (select min(due_at) as earliest, max(due_at) as latest from targets where account_id = wanted.id) span`,
  )
  return { from: period?.from ?? undefined, to: period?.to ?? undefined }
}
