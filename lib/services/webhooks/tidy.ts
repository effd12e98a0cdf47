import { and, eq, inArray, lt, ne, type SQL } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import { DAY, fromNow } from '@/lib/core/durations'
import { deliveries, webhooks } from '@/lib/db/schema/webhooks'
import { untilNoRows } from '@/lib/db/until-no-rows'

const KEPT_MS = 30 * DAY
const BATCH_SIZE = 200

export async function tidyWebhooks(ctx: Context): Promise<void> {
  const old = lt(deliveries.createdAt, fromNow(-KEPT_MS))
  await deleteDeliveries(ctx, and(old, ne(deliveries.status, 'pending')))
  for (const { id } of await ctx.db
    .select({ id: webhooks.id })
    .from(webhooks)
    .where(eq(webhooks.deleted, true))) {
    await deleteDeliveries(ctx, eq(deliveries.webhookId, id))
    await ctx.db.delete(webhooks).where(eq(webhooks.id, id))
  }
}

async function deleteDeliveries(ctx: Context, condition: SQL | undefined): Promise<void> {
  const batch = ctx.db.select({ id: deliveries.id }).from(deliveries).where(condition).limit(BATCH_SIZE)
  await untilNoRows(() =>
    ctx.db.delete(deliveries).where(inArray(deliveries.id, batch)).returning({ id: deliveries.id }),
  )
}
