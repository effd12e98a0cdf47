import { and, desc, eq, inArray, lt, type SQL, sql } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import type { FollowUp, FollowUpStatus, ListFollowUpsInput } from '@/lib/contract/follow-ups'
import { notFound } from '@/lib/contract/problems'
import { awaitsDecision, followUps } from '@/lib/db/schema/follow-ups'
import { posts } from '@/lib/db/schema/posts'
import { targets } from '@/lib/db/schema/targets'
import type { Actor } from '../actor'
import { pageOf } from '../paging'
import { excerptOf } from '../posts/excerpt'

/** Needs the follow-up's target in the query. */
export const dueAt = sql`coalesce(
  ${followUps.at},
  coalesce(${targets.publishedAt}, ${targets.dueAt}) + ${followUps.afterSeconds} * interval '1 second')`.mapWith(
  followUps.createdAt,
)

/** The row of one whose post never went out stays pending, since a retry of the post takes it over. */
export const followUpStatus = sql<FollowUpStatus>`case
  when ${followUps.status} in ('pending', 'held', 'failed') and (${targets.status} = 'failed' or ${targets.deletedAt} is not null)
  then 'cancelled' else ${followUps.status} end`

export async function findFollowUps(
  ctx: Context,
  actor: Actor,
  which: SQL | undefined,
  limit: number,
): Promise<FollowUp[]> {
  const found = await ctx.db
    .select({
      id: followUps.id,
      kind: followUps.kind,
      status: followUpStatus,
      postId: targets.postId,
      targetId: followUps.targetId,
      accountId: followUps.accountId,
      excerpt: excerptOf(posts.content),
      afterSeconds: followUps.afterSeconds,
      dueAt,
      doneAt: followUps.doneAt,
      error: followUps.error,
    })
    .from(followUps)
    .innerJoin(targets, eq(targets.id, followUps.targetId))
    .innerJoin(posts, eq(posts.id, targets.postId))
    .where(and(eq(followUps.projectId, actor.projectId), which))
    .orderBy(desc(followUps.id))
    .limit(limit)
  return found.map((row) => ({
    ...row,
    dueAt: row.dueAt.toISOString(),
    doneAt: row.doneAt?.toISOString() ?? null,
  }))
}

export async function getFollowUp(ctx: Context, actor: Actor, followUpId: string): Promise<FollowUp> {
  const [followUp] = await findFollowUps(ctx, actor, eq(followUps.id, followUpId), 1)
  if (!followUp) throw notFound('follow-up', followUpId)
  return followUp
}

export async function listFollowUps(
  ctx: Context,
  actor: Actor,
  input: ListFollowUpsInput,
): Promise<{ followUps: FollowUp[]; nextCursor: string | null }> {
  const which = and(
    input.postId ? eq(targets.postId, input.postId) : undefined,
    input.status && inArray(followUpStatus, input.status),
    // Says nothing more, but lets the dashboard's polling use an index.
    input.status?.every((status) => status === 'held' || status === 'failed') ? awaitsDecision : undefined,
    input.cursor ? lt(followUps.id, input.cursor) : undefined,
  )
  const found = await findFollowUps(ctx, actor, which, input.limit + 1)
  const { items, nextCursor } = pageOf(found, input.limit, ({ id }) => id)
  return { followUps: items, nextCursor }
}
