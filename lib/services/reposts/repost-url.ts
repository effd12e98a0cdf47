import { findPost, noSuchPost } from '@/lib/bluesky/posts'
import type { Context } from '@/lib/context'
import type { Repost } from '@/lib/contract/reposts'
import { findAccount } from '../accounts/find'
import type { Actor } from '../actor'
import { writeRepost } from './write'

export async function repostUrl(ctx: Context, actor: Actor, input: { accountId: string; url: string }): Promise<Repost> {
  const account = await findAccount(ctx, actor, input.accountId)
  const post = await findPost(ctx, input.url)
  if (!post) throw noSuchPost(input.url)
  return writeRepost(ctx, account, post.ref)
}
