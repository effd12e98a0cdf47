import { eq } from 'drizzle-orm'
import { Problem } from '@/lib/contract/problems'
import type { Transaction } from '@/lib/db/database'
import { type PostRow, posts } from '@/lib/db/schema/posts'
import type { Actor } from '../actor'
import { inheritFollowUps } from '../follow-ups/inherit'
import { cancelPosts, findCancellable } from './cancel'
import { lockPost } from './get'
import { type InsertedPost, insertPosts } from './insert'
import type { PostPlan } from './plan'

/** Cancels a post and stores its successor, both or neither. Like `insertPosts`, it gives nothing for a used key. */
export async function replacePost(
  tx: Transaction,
  actor: Actor,
  oldId: string,
  plan: PostPlan,
  courierId?: string,
): Promise<InsertedPost[]> {
  const { author, sourceId } = await lockReplaceable(tx, actor, oldId)
  const post = { ...plan.post, author, sourceId: plan.post.sourceId ?? sourceId, replaces: oldId }
  const inserted = await insertPosts(tx, [{ ...plan, post }], courierId)
  if (inserted.length === 0) return []
  await inheritFollowUps(tx, oldId, post.id)
  await cancelPosts(tx, [oldId])
  await tx.update(posts).set({ replacedBy: post.id }).where(eq(posts.id, oldId))
  return inserted
}

export async function lockReplaceable(tx: Transaction, actor: Actor, postId: string): Promise<PostRow> {
  const post = await lockPost(tx, actor, postId)
  if (post.retriedBy)
    throw new Problem('not_replaceable', `The post was retried as ${post.retriedBy}. Change that one.`)
  if ((await findCancellable(tx, [postId])).length > 0) return post
  if (post.replacedBy)
    throw new Problem('not_replaceable', `The post was already replaced, by ${post.replacedBy}.`)
  const reason = post.status === 'cancelled' ? 'was cancelled' : 'has gone out, or is on its way'
  throw new Problem('not_replaceable', `The post ${reason}, so it cannot be moved or replaced.`)
}
