import type { Context } from '@/lib/context'
import { toContentInput } from '@/lib/contract/content'
import type { CreatedPost } from '@/lib/contract/posts'
import type { Actor } from '../actor'
import { type CreateOptions, createPost } from './create'
import { getPost } from './get'

/** The key names the move itself, so that repeating the call replays it. */
export async function movePost(
  ctx: Context,
  actor: Actor,
  { postId, publishAt }: { postId: string; publishAt?: string },
  options: CreateOptions = {},
): Promise<CreatedPost> {
  const post = await getPost(ctx, actor, postId)
  const input = {
    ...toContentInput(post),
    accountIds: post.targets.map(({ accountId }) => accountId),
    maxDelaySeconds: post.maxDelaySeconds,
    publishAt,
    replaces: postId,
    idempotencyKey: `move:${postId}:${publishAt ? new Date(publishAt).toISOString() : 'now'}`,
  }
  return createPost(ctx, actor, input, options)
}
