import { and, desc, eq, lt } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import type { Delivery, ListDeliveriesInput, Webhook } from '@/lib/contract/webhooks'
import { deliveries, webhooks } from '@/lib/db/schema/webhooks'
import type { Actor } from '../actor'
import { pageOf } from '../paging'
import { findWebhook, ownedBy, toDelivery, toWebhook } from './rows'

export async function listWebhooks(
  ctx: Context,
  actor: Actor,
  { limit, cursor }: { limit: number; cursor?: string },
): Promise<{ webhooks: Webhook[]; nextCursor: string | null }> {
  const rows = await ctx.db
    .select()
    .from(webhooks)
    .where(and(ownedBy(actor), cursor ? lt(webhooks.id, cursor) : undefined))
    .orderBy(desc(webhooks.id))
    .limit(limit + 1)
  const { items, nextCursor } = pageOf(rows, limit, (row) => row.id)
  return { webhooks: items.map(toWebhook), nextCursor }
}

export async function listDeliveries(
  ctx: Context,
  actor: Actor,
  { webhookId, status, limit, cursor }: ListDeliveriesInput & { webhookId: string },
): Promise<{ deliveries: Delivery[]; nextCursor: string | null }> {
  await findWebhook(ctx, actor, webhookId)
  const rows = await ctx.db
    .select()
    .from(deliveries)
    .where(
      and(
        eq(deliveries.webhookId, webhookId),
        status && eq(deliveries.status, status),
        cursor ? lt(deliveries.id, cursor) : undefined,
      ),
    )
    .orderBy(desc(deliveries.id))
    .limit(limit + 1)
  const { items, nextCursor } = pageOf(rows, limit, (row) => row.id)
  return { deliveries: items.map(toDelivery), nextCursor }
}
