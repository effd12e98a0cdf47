import { and, eq } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import { fromNow } from '@/lib/core/durations'
import { type DeliveryRow, deliveries, type WebhookRow, webhooks } from '@/lib/db/schema/webhooks'
import { retryDelayMs } from './backoff'
import type { Attempt } from './request'

const ATTEMPTS_KEPT = 30

export async function recordAttempt(
  ctx: Context,
  webhook: WebhookRow,
  delivery: DeliveryRow,
  attempt: Attempt,
): Promise<void> {
  const gone = attempt.responseStatus === 410
  if (gone) {
    const sameReceiver = and(eq(webhooks.id, webhook.id), eq(webhooks.url, webhook.url))
    await ctx.db.update(webhooks).set({ enabled: false }).where(sameReceiver)
  }
  await ctx.db
    .update(deliveries)
    .set(afterAttempt(delivery, attempt, { mayRetry: webhook.enabled && !gone }))
    .where(and(eq(deliveries.id, delivery.id), eq(deliveries.turn, delivery.turn)))
}

function afterAttempt(
  delivery: DeliveryRow,
  { retryAfterSeconds, ...attempt }: Attempt,
  { mayRetry }: { mayRetry: boolean },
): Partial<DeliveryRow> {
  const logged = { attempts: [...delivery.attempts, attempt].slice(-ATTEMPTS_KEPT), turn: delivery.turn + 1 }
  if (attempt.error === null) return { ...logged, status: 'delivered', nextAttemptAt: null }

  const failures = delivery.failures + 1
  const delayMs = mayRetry ? retryDelayMs(failures, retryAfterSeconds) : null
  if (delayMs === null) return { ...logged, failures, status: 'failed', nextAttemptAt: null }
  return { ...logged, failures, nextAttemptAt: fromNow(delayMs) }
}
