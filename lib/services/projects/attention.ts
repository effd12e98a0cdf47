import { and, eq, isNotNull, sql } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import type { Attention } from '@/lib/contract/projects'
import { awaitsDecision, followUps } from '@/lib/db/schema/follow-ups'
import { posts } from '@/lib/db/schema/posts'
import { series } from '@/lib/db/schema/series'
import { targets } from '@/lib/db/schema/targets'
import type { Actor } from '../actor'
import { followUpStatus } from '../follow-ups/get'
import { recentOutages } from '../operations/outages'
import { hasOpenFailure, isInTrouble } from '../posts/filters'

export async function getAttention(ctx: Context, { projectId }: Actor): Promise<Attention> {
  const failedPosts = await ctx.db.$count(posts, and(eq(posts.projectId, projectId), hasOpenFailure))
  const [waiting] = await ctx.db
    .select({
      troubledPosts: sql<number>`count(distinct post_id) filter (where not held)`.mapWith(Number),
      heldPosts: sql<number>`count(distinct post_id) filter (where held)`.mapWith(Number),
    })
    .from(targets)
    .where(and(eq(targets.projectId, projectId), isInTrouble))
  const stuckSeries = await ctx.db.$count(
    series,
    and(eq(series.projectId, projectId), eq(series.status, 'active'), isNotNull(series.error)),
  )
  const [followUpCounts] = await ctx.db
    .select({
      failedFollowUps: sql<number>`count(*) filter (where ${followUpStatus} = 'failed')`.mapWith(Number),
    })
    .from(followUps)
    .innerJoin(targets, eq(targets.id, followUps.targetId))
    .where(and(eq(followUps.projectId, projectId), awaitsDecision))
  return {
    failedPosts,
    failedFollowUps: followUpCounts?.failedFollowUps ?? 0,
    stuckSeries,
    troubledPosts: 0,
    heldPosts: 0,
    ...waiting,
    outages: await recentOutages(ctx),
  }
}
