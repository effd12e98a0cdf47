import { and, eq, isNull, or } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import type { FollowUp } from '@/lib/contract/follow-ups'
import { Problem } from '@/lib/contract/problems'
import { awaitsDecision, followUps } from '@/lib/db/schema/follow-ups'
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
        or(awaitsDecision, and(eq(followUps.status, 'pending'), isNull(followUps.startedAt))),
      ),
    )
  const followUp = await getFollowUp(ctx, actor, followUpId)
  if (followUp.status === 'done') throw new Problem('not_cancellable', 'The follow-up has already happened.')
  if (followUp.status === 'pending')
    throw new Problem(
      'not_cancellable',
      'The follow-up may already have reached Bluesky, so it can no longer be cancelled.',
    )
  return followUp
}

export async function releaseFollowUp(ctx: Context, actor: Actor, followUpId: string): Promise<FollowUp> {
  const now = new Date()
  const released = await ctx.db
    .update(followUps)
    .set({
      status: 'pending',
      pausable: false,
      afterSeconds: null,
      at: now,
      startedAt: null,
      setbacks: 0,
      wakeAt: now,
    })
    .where(and(eq(followUps.id, followUpId), eq(followUps.projectId, actor.projectId), awaitsDecision))
    .returning({ id: followUps.id })
  if (released.length > 0) await runFollowUps(ctx, eq(followUps.id, followUpId))
  return getFollowUp(ctx, actor, followUpId)
}
