import { sql } from 'drizzle-orm'
import { type Executor, rows } from '@/lib/db/database'
import type { TargetRow } from '@/lib/db/schema/targets'

export interface Claim {
  attempt: number
  at: Date
}

/**
 * Counts an attempt before its write is sent, if nothing stands in its way. From here on the target may have
 * been sent. It competes with cancelling for the post's row, so only one of the two can succeed.
 */
export async function claim(db: Executor, target: TargetRow): Promise<Claim | null> {
  const at = new Date()
  const now = at.toISOString()
  const claimed = await rows(
    db,
    sql`
    with post as (
      select id from posts where id = ${target.postId} for no key update
    ), claimed as (
      update targets t
      set attempts = t.attempts + 1, unresolved = t.unresolved || (t.attempts + 1), claimed_at = ${now}
      from post, accounts a, projects p
      where t.id = ${target.id} and t.post_id = post.id and a.id = t.account_id and p.id = t.project_id
        and t.status = 'pending' and t.attempts = ${target.attempts} and t.verdict is null
        and ${now} between t.due_at and t.deadline
        and not t.held and not (t.pausable and coalesce(p.paused_at, a.paused_at) is not null)
        and a.status = 'connected' and (a.limited_until is null or a.limited_until <= ${now})
      returning t.post_id
    ), begun as (
      update posts set status = 'publishing' where id in (select post_id from claimed) and status = 'scheduled'
    )
    select post_id from claimed`,
  )
  return claimed.length > 0 ? { attempt: target.attempts + 1, at } : null
}
