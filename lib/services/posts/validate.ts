import type { Context } from '@/lib/context'
import type { CreatePostInput } from '@/lib/contract/posts'
import type { Actor } from '../actor'
import { findNextSlot } from '../slots/take-next'
import { checkOrder } from './check-order'
import { planPost } from './plan'
import { lockReplaceable } from './replace'

/** Runs the checks of `createPost`, and gives the time at which the post would be scheduled. */
export async function validatePost(
  ctx: Context,
  actor: Actor,
  input: CreatePostInput,
): Promise<string | null> {
  const order = await checkOrder(ctx, actor, input, { dryRun: true })
  const publishAt = input.slot
    ? await findNextSlot(ctx.db, order.audience.accounts, new Date())
    : order.publishAt
  planPost(actor, { ...order, publishAt })
  const { replaces } = order
  if (replaces) await ctx.db.transaction((tx) => lockReplaceable(tx, actor, replaces))
  return publishAt?.toISOString() ?? null
}
