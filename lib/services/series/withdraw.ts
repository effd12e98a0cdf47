import { and, eq, gt, isNotNull, or, type SQL } from 'drizzle-orm'
import type { Transaction } from '@/lib/db/database'
import { posts } from '@/lib/db/schema/posts'
import { occurrences } from '@/lib/db/schema/series'
import { cancelPosts } from '../posts/cancel'
import { findLiveVersions } from '../posts/latest'

export function isOccurrenceRow(seriesId: string, occursAt: Date): SQL | undefined {
  return and(eq(occurrences.seriesId, seriesId), eq(occurrences.occursAt, occursAt))
}

/** Cancels the coming posts of a locked series so that `advance` can make them anew. Skips and moves are kept. */
export async function withdrawComingPosts(tx: Transaction, seriesId: string, now: Date): Promise<void> {
  const waiting = and(eq(posts.sourceId, seriesId), eq(posts.status, 'scheduled'), gt(posts.dueAt, now))
  // Locked first, so that none is moved between finding it and cancelling it.
  await tx.select({ id: posts.id }).from(posts).where(waiting).orderBy(posts.id).for('no key update')
  const made = await tx
    .select({ occursAt: occurrences.occursAt, postId: posts.id })
    .from(occurrences)
    .innerJoin(posts, eq(posts.id, occurrences.postId))
    .where(and(eq(occurrences.seriesId, seriesId), or(waiting, isNotNull(posts.replacedBy))))
  const live = await findLiveVersions(
    tx,
    made.map(({ postId }) => postId),
  )
  const coming = [...live.values()].filter(({ dueAt }) => dueAt > now)
  const cancelled = new Set(
    await cancelPosts(
      tx,
      coming.map(({ id }) => id),
    ),
  )

  for (const { occursAt, postId } of made) {
    const post = live.get(postId)
    if (!post || !cancelled.has(post.id)) continue
    const row = isOccurrenceRow(seriesId, occursAt)
    if (+post.dueAt === +occursAt) await tx.delete(occurrences).where(row)
    else await tx.update(occurrences).set({ postId: null, movedTo: post.dueAt }).where(row)
  }
}
