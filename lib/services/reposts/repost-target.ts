import { and, eq } from 'drizzle-orm'
import { findPost } from '@/lib/bluesky/posts'
import { postUri } from '@/lib/bluesky/records'
import type { Context } from '@/lib/context'
import { notFound, Problem } from '@/lib/contract/problems'
import type { Repost } from '@/lib/contract/reposts'
import { accounts } from '@/lib/db/schema/accounts'
import { targets } from '@/lib/db/schema/targets'
import type { Actor } from '../actor'
import { writeRepost } from './write'

export async function repostTarget(
  ctx: Context,
  actor: Actor,
  { postId, targetId }: { postId: string; targetId: string },
): Promise<Repost> {
  const [found] = await ctx.db
    .select({ target: targets, account: accounts })
    .from(targets)
    .innerJoin(accounts, eq(accounts.id, targets.accountId))
    .where(and(eq(targets.id, targetId), eq(targets.postId, postId), eq(targets.projectId, actor.projectId)))
  if (!found) throw notFound('target', targetId)
  const { target, account } = found
  if (target.status !== 'published') {
    throw new Problem(
      'not_published',
      `This target is ${target.status}. Only a published one can be reposted.`,
    )
  }
  const post = await findPost(ctx, postUri(target.did, target.recordKeys[0]))
  if (!post) throw new Problem('not_published', 'This post is no longer on Bluesky.')
  return writeRepost(ctx, account, post.ref)
}
