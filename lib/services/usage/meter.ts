import { type SQL, sql } from 'drizzle-orm'
import type { Executor } from '@/lib/db/database'
import type { AccountRow } from '@/lib/db/schema/accounts'

/**
 * The `with` clauses that add units to the ledger, and those that were new to their days' sums.
 * `units` selects project, subject, kind, account and time.
 */
export function meterUnits(units: SQL): SQL {
  return sql`
    metered as (
      insert into usage_units (project_id, subject, kind, account_id, at) ${units}
      on conflict do nothing returning *
    ), summed as (
      insert into usage_days (project_id, day, account_id, posts, reposts)
      select project_id, (at at time zone 'UTC')::date, account_id,
        count(*) filter (where kind = 'post'), count(*) filter (where kind = 'repost')
      from metered group by 1, 2, 3 order by 1, 2, 3
      on conflict (project_id, day, account_id) do update
      set posts = usage_days.posts + excluded.posts, reposts = usage_days.reposts + excluded.reposts
    )`
}

/** One unit for an account and a reposted post, however often and through whichever call. */
export async function meterRepost(db: Executor, account: AccountRow, subjectUri: string): Promise<void> {
  const subject = `${account.did} ${subjectUri}`
  const unit = sql`values (${account.projectId}, ${subject}, 'repost', ${account.id}, ${new Date().toISOString()})`
  await db.execute(sql`with ${meterUnits(unit)} select`)
}
