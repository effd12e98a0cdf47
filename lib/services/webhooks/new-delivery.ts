import type { WebhookEvent } from '@/lib/contract/webhook-events'
import { newId } from '@/lib/core/ids'
import type { DeliveryRow } from '@/lib/db/schema/webhooks'

export function newDelivery(webhookId: string, eventId: string, event: WebhookEvent): DeliveryRow {
  const now = new Date()
  return {
    id: newId('dlv'),
    webhookId,
    eventId,
    type: event.type,
    body: JSON.stringify(event),
    status: 'pending',
    attempts: [],
    failures: 0,
    turn: 0,
    nextAttemptAt: now,
    createdAt: now,
  }
}
