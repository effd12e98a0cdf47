import { and, eq, not, type SQL } from 'drizzle-orm'
import type { PgUpdateSetSource } from 'drizzle-orm/pg-core'
import type { Context } from '@/lib/context'
import { notFound, Problem } from '@/lib/contract/problems'
import type { Delivery, Webhook } from '@/lib/contract/webhooks'
import { type DeliveryRow, type WebhookRow, webhooks } from '@/lib/db/schema/webhooks'
import type { Actor } from '../actor'

export function ownedBy({ projectId }: Actor): SQL | undefined {
  return and(eq(webhooks.projectId, projectId), not(webhooks.deleted))
}

export async function findWebhook(ctx: Context, actor: Actor, webhookId: string): Promise<WebhookRow> {
  const [row] = await ctx.db
    .select()
    .from(webhooks)
    .where(and(ownedBy(actor), eq(webhooks.id, webhookId)))
  if (!row) throw notFound('webhook', webhookId)
  return row
}

export async function changeWebhook(
  ctx: Context,
  actor: Actor,
  webhookId: string,
  changes: PgUpdateSetSource<typeof webhooks>,
): Promise<WebhookRow> {
  const [row] = await ctx.db
    .update(webhooks)
    .set({ id: webhookId, ...changes })
    .where(and(ownedBy(actor), eq(webhooks.id, webhookId)))
    .returning()
  if (!row) throw notFound('webhook', webhookId)
  return row
}

export function assertEnabled(webhook: WebhookRow): void {
  if (!webhook.enabled) throw new Problem('conflict', 'This webhook is turned off. Turn it on first.')
}

export function previousSecretSigns({ previousSecretExpiresAt: until }: WebhookRow): boolean {
  return until !== null && until > new Date()
}

export function toWebhook(row: WebhookRow): Webhook {
  return {
    id: row.id,
    url: row.url,
    events: row.events,
    enabled: row.enabled,
    previousSecretExpiresAt: (previousSecretSigns(row) && row.previousSecretExpiresAt?.toISOString()) || null,
    createdAt: row.createdAt.toISOString(),
  }
}

export function toDelivery(row: DeliveryRow): Delivery {
  return {
    id: row.id,
    eventId: row.eventId,
    type: row.type,
    status: row.status,
    body: row.body,
    attempts: row.attempts,
    nextAttemptAt: row.nextAttemptAt?.toISOString() ?? null,
    createdAt: row.createdAt.toISOString(),
  }
}
