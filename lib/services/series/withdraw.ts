import { and, eq, gt, isNotNull, or, type SQL } from 'drizzle-orm'
import type { Transaction } from '@/lib/db/database'
import { posts } from '@/lib/db/schema/posts'
import { occurrences, type SeriesRow } from '@/lib/db/schema/series'
import { holdMedia } from '../media/hold'
import { cancelPosts } from '../posts/cancel'
import { findLiveVersions } from '../posts/latest'
import { differsFromSeries, ownDefinition } from './own-definition'

export function isOccurrenceRow(seriesId: string, occursAt: Date): SQL | undefined {
  return and(eq(occurrences.seriesId, seriesId), eq(occurrences.occursAt, occursAt))
}

/** Cancels the coming posts of a locked series so that `advance` can make them anew. What was done to each is kept. */
export async function withdrawComingPosts(tx: Transaction, row: SeriesRow, now: Date): Promise<void> {
  const seriesId = row.id
  const isWaiting = and(eq(posts.status, 'scheduled'), gt(posts.dueAt, now))
  // Locked first, so that none is moved between finding it and cancelling it.
  await tx
    .select({ id: posts.id })
    .from(posts)
    .where(and(eq(posts.sourceId, seriesId), isWaiting))
    .orderBy(posts.id)
    .for('no key update')
  const made = await tx
    .select({ occursAt: occurrences.occursAt, postId: posts.id })
    .from(occurrences)
    .innerJoin(posts, eq(posts.id, occurrences.postId))
    .where(and(eq(posts.sourceId, seriesId), or(isWaiting, isNotNull(posts.replacedBy))))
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
    const own = await ownDefinition(tx, post.id)
    const edited = await differsFromSeries(tx, own, row)
    if (edited) await holdMedia(tx, [{ id: seriesId, content: own.content }])
    const movedTo = +post.dueAt === +occursAt ? null : post.dueAt
    await tx
      .update(occurrences)
      .set({ postId: post.id, withdrawn: true, edited, movedTo })
      .where(isOccurrenceRow(seriesId, occursAt))
  }
}
