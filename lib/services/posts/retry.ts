import { hash } from 'node:crypto'
import { eq } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import type { Target } from '@/lib/contract/post'
import type { CreatedPost } from '@/lib/contract/posts'
import { Problem } from '@/lib/contract/problems'
import { posts } from '@/lib/db/schema/posts'
import type { Actor } from '../actor'
import { inheritFollowUps } from '../follow-ups/inherit'
import { type CreateOptions, createPost } from './create'
import { findPost, getPost, lockPost } from './get'
import { inputToResend } from './resend'

/** A new post for the accounts that failed. Its key comes from those targets, so retrying twice posts once. */
export async function retryPost(
  ctx: Context,
  actor: Actor,
  { postId, publishAt }: { postId: string; publishAt?: string },
  options: CreateOptions = {},
): Promise<CreatedPost> {
  const post = await getPost(ctx, actor, postId)
  // With a target still pending, the failed ones could grow in number, and the key would change with them.
  if (post.status !== 'failed' && post.status !== 'partial') {
    throw new Problem(
      'conflict',
      `This post is ${post.status}. Only one that has settled with a failure can be retried.`,
    )
  }
  const failed = post.targets.filter(({ status }) => status === 'failed')
  const input = {
    ...inputToResend(post, failed, publishAt),
    idempotencyKey: await retryKey(ctx, actor, failed),
  }
  return createPost(ctx, actor, input, {
    ...options,
    async alongside(tx, retryId) {
      const { status } = await lockPost(tx, actor, postId)
      if (status === 'cancelled')
        throw new Problem('conflict', 'This post was cancelled or replaced meanwhile.')
      await tx.update(posts).set({ dismissed: true, retriedBy: retryId }).where(eq(posts.id, postId))
      await inheritFollowUps(tx, postId, retryId)
    },
  })
}

/** A retry that was cancelled on purpose gets a new revision, since its key would only return the cancelled post. */
async function retryKey(ctx: Context, actor: Actor, failed: Target[]): Promise<string> {
  const targets = hash('sha256', failed.map(({ id }) => id).join(), 'base64url')
  for (let revision = 1; ; revision++) {
    const key = `retry:${targets}:${revision}`
    let retry = (await findPost(ctx.db, actor.projectId, 'idempotencyKey', key))?.post
    while (retry?.replacedBy) retry = await getPost(ctx, actor, retry.replacedBy)
    if (retry?.status !== 'cancelled') return key
  }
}
