import { sql } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import type { TargetError } from '@/lib/contract/post'
import { newId } from '@/lib/core/ids'
import { rows, type Transaction } from '@/lib/db/database'
import type { TargetRow } from '@/lib/db/schema/targets'
import { meterUnits } from '../usage/meter'

export type Settlement = { target: Pick<TargetRow, 'id' | 'postId'> } & (
  | { cid: string; publishedAt: Date; message: string }
  | { error: TargetError }
)

/**
 * Ends targets, in one transaction with their usage, log, events and their posts' status. Settling again changes
 * nothing, and no target fails while a write of it is unresolved.
 */
export async function settle(ctx: Context, settlements: Settlement[]): Promise<void> {
  if (settlements.length === 0) return
  const ofThesePosts = sql`id = any(${sql.param(settlements.map(({ target }) => target.postId))})`
  const settled = await ctx.db.transaction(async (tx) => {
    // A post's row is always locked before its targets'. Then each status is summed from settled facts.
    await tx.execute(sql`select from posts where ${ofThesePosts} order by id for no key update`)
    const ended = await endTargets(tx, settlements)
    await tx.execute(sql`
      update posts set status = (
        select case
          when bool_or(status = 'pending') then posts.status
          when bool_and(status = 'published') then 'published'
          when bool_or(status = 'published') then 'partial'
          else 'failed' end
        from targets where post_id = posts.id)
      where ${ofThesePosts} and status <> 'cancelled'`)
    return ended
  })
  for (const target of settled) ctx.log.info(target, `target ${target.status}`)
}

type Ended = { postId: string; targetId: string; status: string; code: string | null }

function endTargets(tx: Transaction, settlements: Settlement[]): Promise<Ended[]> {
  const endings = settlements.map(({ target, ...ending }) => ({
    id: target.id,
    event_id: newId('evt'),
    ...('error' in ending
      ? { status: 'failed', error: ending.error, message: ending.error.message, at: new Date() }
      : { status: 'published', cid: ending.cid, message: ending.message, at: ending.publishedAt }),
  }))
  // The planner takes the set for a hundred rows. Without their ids beside it, it may read every target.
  const targetIds = sql.param(endings.map(({ id }) => id))
  return rows(
    tx,
    sql`
    with ended as (
      update targets t
      set status = e.status, cid = e.cid, error = e.error, published_at = case when e.cid is not null then e.at end,
        held = false, preparation = null, next_attempt_at = null, wake_at = null, leased_by = null
      from jsonb_to_recordset(${JSON.stringify(endings)}::jsonb)
        as e(id text, event_id text, status text, cid text, error jsonb, message text, at timestamptz)
      where t.id = any(${targetIds}) and t.id = e.id
        and t.status = 'pending' and (e.status = 'published' or cardinality(t.unresolved) = 0)
      returning t.id, t.post_id, t.project_id, t.account_id, e.event_id, e.status, e.error, e.message, e.at
    ), logged as (
      insert into attempts (target_id, at, outcome, message) select id, at, status, message from ended
    ), announced as (
      insert into events (id, project_id, type, post_id, target_id, account_id)
      select event_id, project_id, 'target.' || status, post_id, id, account_id from ended
    ), ${meterUnits(sql`select project_id, id, 'post', account_id, at from ended where status = 'published'`)}
    select post_id as "postId", id as "targetId", status, error ->> 'code' as code from ended`,
  )
}
