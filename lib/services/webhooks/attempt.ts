import { and, eq } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import { fromNow } from '@/lib/core/durations'
import { type DeliveryRow, deliveries, type WebhookRow, webhooks } from '@/lib/db/schema/webhooks'
import { retryDelayMs } from './backoff'
import { type Answer, callReceiver } from './request'

const ATTEMPTS_KEPT = 30
const TURNED_OFF: Answer = { responseStatus: null, error: 'Not sent: the webhook was turned off.' }

export async function attemptDelivery(
  ctx: Context,
  webhook: WebhookRow,
  delivery: DeliveryRow,
): Promise<void> {
  const startedAt = new Date()
  const answer = webhook.enabled ? await callReceiver(ctx, webhook, delivery) : TURNED_OFF
  const gone = answer.responseStatus === 410
  if (gone) {
    const sameReceiver = and(eq(webhooks.id, webhook.id), eq(webhooks.url, webhook.url))
    await ctx.db.update(webhooks).set({ enabled: false }).where(sameReceiver)
  }
  await ctx.db
    .update(deliveries)
    .set(afterAttempt(delivery, answer, { startedAt, mayRetry: webhook.enabled && !gone }))
    .where(and(eq(deliveries.id, delivery.id), eq(deliveries.turn, delivery.turn)))
}

function afterAttempt(
  delivery: DeliveryRow,
  { responseStatus, error, retryAfterSeconds }: Answer,
  { startedAt, mayRetry }: { startedAt: Date; mayRetry: boolean },
): Partial<DeliveryRow> {
  const attempt = {
    at: startedAt.toISOString(),
    durationMs: Date.now() - startedAt.getTime(),
    responseStatus,
    error,
  }
  const logged = { attempts: [...delivery.attempts, attempt].slice(-ATTEMPTS_KEPT), turn: delivery.turn + 1 }
  if (error === null) return { ...logged, status: 'delivered', nextAttemptAt: null }

  const failures = delivery.failures + 1
  const delayMs = mayRetry ? retryDelayMs(failures, retryAfterSeconds) : null
  if (delayMs === null) return { ...logged, failures, status: 'failed', nextAttemptAt: null }
  return { ...logged, failures, nextAttemptAt: fromNow(delayMs) }
}
