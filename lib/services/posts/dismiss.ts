import { and, eq, inArray } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import type { Post } from '@/lib/contract/post'
import { targetErrors } from '@/lib/core/next-step'
import { posts } from '@/lib/db/schema/posts'
import type { Actor } from '../actor'
import { settle } from '../publishing/settle'
import { getPost } from './get'

export async function dismissPost(ctx: Context, actor: Actor, postId: string): Promise<Post> {
  const { targets } = await getPost(ctx, actor, postId)
  const held = targets.filter((target) => target.held)
  await settle(
    ctx,
    held.map(({ id }) => ({ target: { id, postId }, error: targetErrors.cancelled })),
  )
  await ctx.db
    .update(posts)
    .set({ dismissed: true })
    .where(and(eq(posts.id, postId), inArray(posts.status, ['failed', 'partial'])))
  return getPost(ctx, actor, postId)
}
