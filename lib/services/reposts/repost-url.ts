import { findPost, noSuchPost } from '@/lib/bluesky/posts'
import type { Context } from '@/lib/context'
import type { Repost } from '@/lib/contract/reposts'
import { loadAccount } from '../accounts/get'
import type { Actor } from '../actor'
import { writeRepost } from './write'

export async function repostUrl(
  ctx: Context,
  actor: Actor,
  input: { accountId: string; url: string },
): Promise<Repost> {
  const account = await loadAccount(ctx.db, actor.projectId, input.accountId)
  const post = await findPost(ctx, input.url)
  if (!post) throw noSuchPost(input.url)
  return writeRepost(ctx, account, post.ref)
}
