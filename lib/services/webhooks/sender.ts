import { and, eq, lte, min, not, sql } from 'drizzle-orm'
import pLimit from 'p-limit'
import type { Context } from '@/lib/context'
import { fromNow, SECOND } from '@/lib/core/durations'
import { type DeliveryRow, deliveries, type WebhookRow, webhooks } from '@/lib/db/schema/webhooks'
import { recordAttempt } from './record-attempt'
import { callReceiver, TIMEOUT_MS } from './request'

const REQUESTS_AT_ONCE = 4
/** However many receivers answer together, a post that is due finds few queries ahead of its own. */
const QUERIES_AT_ONCE = 4
/** A delivery whose worker died is due again after this. */
const LEASE_MS = TIMEOUT_MS + 5 * SECOND

/** Gives each webhook a lane of its own, so that no number of hanging receivers holds up another. */
interface Sender {
  /** Starts on every webhook that has something due, and waits for no receiver. */
  takeUpDue(): Promise<void>
  /** Waits until every lane has run dry. */
  drain(): Promise<void>
}

export function createSender(ctx: Context, takeUntil = Number.POSITIVE_INFINITY): Sender {
  const lanes = new Map<string, Promise<unknown>>()
  const inTurn = pLimit(QUERIES_AT_ONCE)

  async function attempt(webhook: WebhookRow, delivery: DeliveryRow): Promise<void> {
    const made = await callReceiver(ctx, webhook, delivery)
    await inTurn(recordAttempt, ctx, webhook, delivery, made)
  }

  async function runLane(webhookId: string): Promise<void> {
    while (Date.now() < takeUntil && !ctx.stopping.aborted) {
      const due = await inTurn(leaseDue, ctx, webhookId)
      if (due.length === 0) return
      // Read each time, so that a new URL or secret counts at once.
      const [webhook] = await inTurn(() => ctx.db.select().from(webhooks).where(eq(webhooks.id, webhookId)))
      if (!webhook || webhook.deleted) return
      await Promise.all(due.map((delivery) => attempt(webhook, delivery)))
    }
  }

  return {
    async takeUpDue() {
      for (const { webhookId } of await findDue(ctx)) {
        if (lanes.has(webhookId)) continue
        const lane = runLane(webhookId)
          .catch((err) => ctx.log.error({ err, webhookId }, 'Sending to a webhook broke off'))
          .then(() => lanes.delete(webhookId))
        lanes.set(webhookId, lane)
      }
    },
    async drain() {
      await Promise.all(lanes.values())
    },
  }
}

/** One look in the index for each webhook, however long its backlog. */
function findDue({ db }: Context): Promise<{ webhookId: string }[]> {
  const earliest = db
    .select({ at: min(deliveries.nextAttemptAt) })
    .from(deliveries)
    .where(eq(deliveries.webhookId, webhooks.id))
  return db
    .select({ webhookId: webhooks.id })
    .from(webhooks)
    .where(and(not(webhooks.deleted), sql`${earliest} <= ${new Date().toISOString()}`))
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
