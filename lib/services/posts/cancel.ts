import { and, eq, inArray, ne, not, notExists, or } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import type { Post } from '@/lib/contract/post'
import { Problem } from '@/lib/contract/problems'
import { newId } from '@/lib/core/ids'
import { targetErrors } from '@/lib/core/next-step'
import type { Transaction } from '@/lib/db/database'
import { events } from '@/lib/db/schema/events'
import { posts } from '@/lib/db/schema/posts'
import { nothingUnresolved, targets } from '@/lib/db/schema/targets'
import type { Actor } from '../actor'
import { getPost, lockPost } from './get'

export async function cancelPost(ctx: Context, actor: Actor, postId: string): Promise<Post> {
  await ctx.db.transaction(async (tx) => {
    const { status } = await lockPost(tx, actor, postId)
    if (status === 'cancelled' || (await cancelPosts(tx, [postId])).length > 0) return
    throw new Problem(
      'not_cancellable',
      'The post has gone out, or is on its way, so it can no longer be cancelled.',
    )
  })
  return getPost(ctx, actor, postId)
}

/** Cancels those of the posts of which no write may have been sent, and gives their ids. */
export async function cancelPosts(tx: Transaction, postIds: string[]): Promise<string[]> {
  await tx
    .select({ id: posts.id })
    .from(posts)
    .where(inArray(posts.id, postIds))
    .orderBy(posts.id)
    .for('no key update')
  const cancellable = await findCancellable(tx, postIds)
  if (cancellable.length === 0) return []

  const ids = cancellable.map(({ id }) => id)
  await tx
    .update(targets)
    .set({
      status: 'failed',
      error: targetErrors.cancelled,
      held: false,
      preparation: null,
      nextAttemptAt: null,
      wakeAt: null,
      leasedBy: null,
    })
    .where(inArray(targets.postId, ids))
  await tx.update(posts).set({ status: 'cancelled' }).where(inArray(posts.id, ids))
  await tx.insert(events).values(
    cancellable.map(({ id, projectId }) => ({
      id: newId('evt'),
      type: 'post.cancelled' as const,
      projectId,
      postId: id,
    })),
  )
  return ids
}

/** Its answer holds only while the posts are locked, and only if they were locked by an earlier statement. */
export function findCancellable(
  tx: Transaction,
  postIds: string[],
): Promise<{ id: string; projectId: string }[]> {
  const maybeSent = tx
    .select({ id: targets.id })
    .from(targets)
    .where(and(eq(targets.postId, posts.id), or(eq(targets.status, 'published'), not(nothingUnresolved))))
  return tx
    .select({ id: posts.id, projectId: posts.projectId })
    .from(posts)
    .where(and(inArray(posts.id, postIds), ne(posts.status, 'cancelled'), notExists(maybeSent)))
}
