import { and, eq, sql } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import { notFound } from '@/lib/contract/problems'
import type { Delivery } from '@/lib/contract/webhooks'
import { deliveries } from '@/lib/db/schema/webhooks'
import type { Actor } from '../actor'
import { assertEnabled, findWebhook, toDelivery } from './rows'

/** Sends the same body under the same `webhook-id` now, with a fresh day of retries. */
export async function resendDelivery(
  ctx: Context,
  actor: Actor,
  { webhookId, deliveryId }: { webhookId: string; deliveryId: string },
): Promise<Delivery> {
  assertEnabled(await findWebhook(ctx, actor, webhookId))
  const [row] = await ctx.db
    .update(deliveries)
    .set({ status: 'pending', failures: 0, turn: sql`${deliveries.turn} + 1`, nextAttemptAt: new Date() })
    .where(and(eq(deliveries.id, deliveryId), eq(deliveries.webhookId, webhookId)))
    .returning()
  if (!row) throw notFound('delivery', deliveryId)
  return toDelivery(row)
}
