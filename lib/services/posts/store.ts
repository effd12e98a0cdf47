import type { Context } from '@/lib/context'
import { Problem } from '@/lib/contract/problems'
import type { Transaction } from '@/lib/db/database'
import type { Actor } from '../actor'
import { HEAD_START } from '../publishing/leases'
import { takeNextSlot } from '../slots/take-next'
import { type InsertedPost, insertPosts, takesOneStatement } from './insert'
import { type PostOrder, planPost } from './plan'
import { replacePost } from './replace'

export interface StoreOptions {
  inNextSlot: boolean
  /** More to commit with the post, if it is new. */
  alongside?(tx: Transaction, postId: string): Promise<void>
}

/** Commits one post with all that goes with it, or nothing. */
export async function storePost(
  ctx: Context,
  actor: Actor,
  order: PostOrder,
  { inNextSlot, alongside }: StoreOptions,
): Promise<InsertedPost> {
  // The usual post is spared the two round trips of a transaction.
  if (!inNextSlot && !alongside && !order.replaces && takesOneStatement(order.content)) {
    return theNewOne(await insertPosts(ctx.db, [planPost(actor, order)], courierFor(ctx, order.publishAt)))
  }
  return ctx.db.transaction(async (tx) => {
    const publishAt = inNextSlot
      ? await takeNextSlot(tx, order.audience.accounts, new Date())
      : order.publishAt
    const plan = planPost(actor, { ...order, publishAt })
    const courierId = courierFor(ctx, publishAt)
    const stored = theNewOne(
      order.replaces
        ? await replacePost(tx, actor, order.replaces, plan, courierId)
        : await insertPosts(tx, [plan], courierId),
    )
    await alongside?.(tx, stored.post.id)
    return stored
  })
}

/** What is due within moments is carried from here, rather than left for a worker to notice. */
function courierFor(ctx: Context, publishAt: Date | null): string | undefined {
  const carriedHere = !publishAt || (ctx.config.worker && publishAt.getTime() - Date.now() < HEAD_START)
  return carriedHere ? ctx.courier.id : undefined
}

function theNewOne([stored]: InsertedPost[]): InsertedPost {
  if (!stored) throw new Problem('conflict', 'Another request has used this idempotency key.')
  return stored
}
