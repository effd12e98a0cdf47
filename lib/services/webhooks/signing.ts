import { randomBytes } from 'node:crypto'
import { Webhook } from 'standardwebhooks'
import type { Context } from '@/lib/context'
import type { DeliveryRow, WebhookRow } from '@/lib/db/schema/webhooks'
import { previousSecretSigns } from './rows'

export function newSecret(): string {
  return `whsec_${randomBytes(32).toString('base64')}`
}

/** After a rotation there are two signatures, so that the receiver can change over when it likes. */
export function signatureHeaders(
  ctx: Context,
  webhook: WebhookRow,
  delivery: DeliveryRow,
): Record<string, string> {
  const now = new Date()
  const sealed = [webhook.secret, previousSecretSigns(webhook) ? webhook.previousSecret : null]
  const signatures = sealed
    .filter((secret) => secret !== null)
    .map((secret) => new Webhook(ctx.vault.open(secret)).sign(delivery.eventId, now, delivery.body))
  return {
    'webhook-id': delivery.eventId,
    'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
    'webhook-signature': signatures.join(' '),
  }
}
