import { sql } from 'drizzle-orm'
import { type Executor, rows } from '@/lib/db/database'
import type { TargetRow } from '@/lib/db/schema/targets'
import { isPaused } from './hold'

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
      update targets
      set attempts = attempts + 1, unresolved = unresolved || (attempts + 1), claimed_at = ${now}
      where id = ${target.id} and post_id = (select id from post)
        and status = 'pending' and attempts = ${target.attempts} and verdict is null
        and ${now} between due_at and deadline
        and not held and not ${isPaused}
        and exists (
          select from accounts where id = targets.account_id and status = 'connected'
            and (limited_until is null or limited_until <= ${now}))
      returning post_id
    ), begun as (
      update posts set status = 'publishing' where id in (select post_id from claimed) and status = 'scheduled'
    )
    select post_id from claimed`,
  )
  return claimed.length > 0 ? { attempt: target.attempts + 1, at } : null
}
