import { and, eq, or, sql } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import { targetErrors } from '@/lib/core/next-step'
import { nothingUnresolved, type TargetRow, targets } from '@/lib/db/schema/targets'

/** Whether a pause covers the row of `targets` at hand. */
export const isPaused = sql`(targets.pausable and exists (
  select from accounts join projects on projects.id = accounts.project_id
  where accounts.id = targets.account_id and coalesce(projects.paused_at, accounts.paused_at) is not null))`

/** Sets aside a target that fell due during a pause. Only a person brings it back. */
export async function hold(ctx: Context, target: TargetRow): Promise<'held' | 'changed'> {
  const held = await ctx.db
    .update(targets)
    .set({ held: true, error: targetErrors.paused, nextAttemptAt: null, wakeAt: null, leasedBy: null })
    .where(
      and(
        eq(targets.id, target.id),
        eq(targets.status, 'pending'),
        or(targets.held.getSQL(), isPaused),
        nothingUnresolved,
      ),
    )
    .returning({ id: targets.id })
  return held.length > 0 ? 'held' : 'changed'
}
