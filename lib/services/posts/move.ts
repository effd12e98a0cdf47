import type { Context } from '@/lib/context'
import type { CreatedPost } from '@/lib/contract/posts'
import type { Actor } from '../actor'
import { type CreateOptions, createPost } from './create'
import { getPost } from './get'
import { inputToResend } from './resend'

/** The key names the move itself, so that repeating the call replays it. */
export async function movePost(
  ctx: Context,
  actor: Actor,
  { postId, publishAt }: { postId: string; publishAt?: string },
  options: CreateOptions = {},
): Promise<CreatedPost> {
  const post = await getPost(ctx, actor, postId)
  const input = {
    ...inputToResend(post, post.targets, publishAt),
    replaces: postId,
    idempotencyKey: `move:${postId}:${publishAt ? new Date(publishAt).toISOString() : 'now'}`,
  }
  return createPost(ctx, actor, input, options)
}
