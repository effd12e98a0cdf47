import { and, eq } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import type { Post } from '@/lib/contract/post'
import { fromNow, SECOND } from '@/lib/core/durations'
import { targets } from '@/lib/db/schema/targets'
import type { Actor } from '../actor'
import { getPost } from '../posts/get'
import { loadDeliveries } from '../publishing/delivery'
import { leaseFor } from '../publishing/leases'
import { publish } from '../publishing/publish'

/** Publishes a post's held targets under their own record keys. Their lateness is counted afresh. */
export async function releasePost(ctx: Context, actor: Actor, postId: string): Promise<Post> {
  const { maxDelaySeconds } = await getPost(ctx, actor, postId)
  const released = await ctx.db
    .update(targets)
    .set({
      held: false,
      pausable: false,
      error: null,
      nextAttemptAt: null,
      deadline: fromNow(maxDelaySeconds * SECOND),
      ...leaseFor(ctx.courier.id),
    })
    .where(and(eq(targets.postId, postId), eq(targets.held, true)))
    .returning({ id: targets.id })
  const deliveries = await loadDeliveries(
    ctx.db,
    released.map(({ id }) => id),
  )
  await Promise.all(deliveries.map((delivery) => publish(ctx, delivery)))
  return getPost(ctx, actor, postId)
}
