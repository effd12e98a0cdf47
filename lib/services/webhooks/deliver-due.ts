import { and, eq, lte, min, sql } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import { fromNow, SECOND } from '@/lib/core/durations'
import { type DeliveryRow, deliveries, webhooks } from '@/lib/db/schema/webhooks'
import { attemptDelivery } from './attempt'
import { type DeliveryJob, wakeAt } from './queue'
import { TIMEOUT_MS } from './request'

const REQUESTS_AT_ONCE = 4
/** A delivery whose worker died is due again after this. */
const LEASE_MS = TIMEOUT_MS + 5 * SECOND
/** After this a busy webhook goes to the back of the queue. */
const SHIFT_MS = 10 * SECOND

/** Sends what is due for one webhook, and leaves a job for whatever falls due next. */
export async function deliverDue(ctx: Context, { webhookId }: DeliveryJob): Promise<void> {
  const shiftEnds = Date.now() + SHIFT_MS
  while (Date.now() < shiftEnds && !ctx.stopping.aborted) {
    const due = await leaseDue(ctx, webhookId)
    if (due.length === 0) break
    // Read each time, so that a new URL or secret counts at once.
    const [webhook] = await ctx.db.select().from(webhooks).where(eq(webhooks.id, webhookId))
    if (!webhook || webhook.deleted) return
    await Promise.all(due.map((delivery) => attemptDelivery(ctx, webhook, delivery)))
  }
  const [next] = await ctx.db
    .select({ at: min(deliveries.nextAttemptAt) })
    .from(deliveries)
    .where(eq(deliveries.webhookId, webhookId))
  if (next?.at) await wakeAt(ctx, webhookId, next.at)
}

/** `array(…)` is evaluated once. With `in`, PostgreSQL may run the subquery again and pass the limit. */
function leaseDue({ db }: Context, webhookId: string): Promise<DeliveryRow[]> {
  const due = db
    .select({ id: deliveries.id })
    .from(deliveries)
    .where(and(eq(deliveries.webhookId, webhookId), lte(deliveries.nextAttemptAt, new Date())))
    .orderBy(deliveries.nextAttemptAt)
    .limit(REQUESTS_AT_ONCE)
    .for('update', { skipLocked: true })
  return db
    .update(deliveries)
    .set({ nextAttemptAt: fromNow(LEASE_MS) })
    .where(sql`${deliveries.id} = any(array(${due}))`)
    .returning()
}
