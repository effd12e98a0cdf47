import { and, eq, sql } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import type { Attention } from '@/lib/contract/projects'
import { posts } from '@/lib/db/schema/posts'
import { targets } from '@/lib/db/schema/targets'
import type { Actor } from '../actor'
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
  return { failedPosts, troubledPosts: 0, heldPosts: 0, ...waiting, outages: await recentOutages(ctx) }
}
