import type { Context } from '@/lib/context'
import { Problem } from '@/lib/contract/problems'
import type { DeliveryAttempt } from '@/lib/contract/webhooks'
import { retryAfterSeconds } from '@/lib/core/retry-after'
import type { DeliveryRow, WebhookRow } from '@/lib/db/schema/webhooks'
import { signatureHeaders } from './signing'

export const TIMEOUT_MS = 15_000

export interface Attempt extends DeliveryAttempt {
  retryAfterSeconds?: number
}

type Answer = Omit<Attempt, 'at' | 'durationMs'>

export async function callReceiver(
  ctx: Context,
  webhook: WebhookRow,
  delivery: DeliveryRow,
): Promise<Attempt> {
  const startedAt = new Date()
  const answer = await send(ctx, webhook, delivery)
  return { at: startedAt.toISOString(), durationMs: Date.now() - startedAt.getTime(), ...answer }
}

async function send(ctx: Context, webhook: WebhookRow, delivery: DeliveryRow): Promise<Answer> {
  if (!webhook.enabled) return { responseStatus: null, error: 'Not sent: the webhook was turned off.' }
  try {
    const response = await ctx.fetch(webhook.url, {
      method: 'POST',
      body: delivery.body,
      headers: { 'Content-Type': 'application/json', ...signatureHeaders(ctx, webhook, delivery) },
      redirect: 'manual',
      timeoutMs: TIMEOUT_MS,
      signal: ctx.stopping,
    })
    // The status is the whole answer. A body is not kept, so the log cannot be used to read other servers.
    await response.body?.cancel()
    return {
      responseStatus: response.status,
      error: response.ok ? null : describeStatus(response.status),
      retryAfterSeconds: retryAfterSeconds(response.headers),
    }
  } catch (error) {
    if (ctx.stopping.aborted)
      return { responseStatus: null, error: 'Tidings stopped before the answer came.' }
    if (!(error instanceof Problem)) throw error
    return { responseStatus: null, error: error.message }
  }
}

function describeStatus(status: number): string {
  if (status === 410) return 'The receiver answered 410 Gone, so the webhook was turned off.'
  if (status < 400) return `The receiver answered ${status}. Redirects are not followed: use the final URL.`
  return `The receiver answered ${status}.`
}
