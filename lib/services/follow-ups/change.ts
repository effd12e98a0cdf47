import { and, eq, inArray } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import type { FollowUp } from '@/lib/contract/follow-ups'
import { Problem } from '@/lib/contract/problems'
import { followUps } from '@/lib/db/schema/follow-ups'
import type { Actor } from '../actor'
import { getFollowUp } from './get'
import { runFollowUps } from './run-due'

export async function cancelFollowUp(ctx: Context, actor: Actor, followUpId: string): Promise<FollowUp> {
  await ctx.db
    .update(followUps)
    .set({ status: 'cancelled', wakeAt: null, error: null })
    .where(
      and(
        eq(followUps.id, followUpId),
        eq(followUps.projectId, actor.projectId),
        inArray(followUps.status, ['pending', 'held']),
      ),
    )
  const followUp = await getFollowUp(ctx, actor, followUpId)
  if (followUp.status === 'done') throw new Problem('not_cancellable', 'The follow-up has already happened.')
  return followUp
}

export async function releaseFollowUp(ctx: Context, actor: Actor, followUpId: string): Promise<FollowUp> {
  const now = new Date()
  const released = await ctx.db
    .update(followUps)
    .set({ status: 'pending', pausable: false, afterSeconds: null, at: now, startedAt: null, wakeAt: now })
    .where(
      and(
        eq(followUps.id, followUpId),
        eq(followUps.projectId, actor.projectId),
        eq(followUps.status, 'held'),
      ),
    )
    .returning({ id: followUps.id })
  if (released.length > 0) await runFollowUps(ctx, eq(followUps.id, followUpId))
  return getFollowUp(ctx, actor, followUpId)
}
