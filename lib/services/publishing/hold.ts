import { and, eq } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import { targetErrors } from '@/lib/core/next-step'
import { nothingUnresolved, type TargetRow, targets } from '@/lib/db/schema/targets'

/** Sets aside a target that fell due during a pause. Only a person brings it back. */
export async function hold(ctx: Context, target: TargetRow): Promise<'held' | 'changed'> {
  const held = await ctx.db
    .update(targets)
    .set({ held: true, error: targetErrors.paused, nextAttemptAt: null, wakeAt: null, leasedBy: null })
    .where(and(eq(targets.id, target.id), eq(targets.status, 'pending'), eq(targets.pausable, true), nothingUnresolved))
    .returning({ id: targets.id })
  return held.length > 0 ? 'held' : 'changed'
}
