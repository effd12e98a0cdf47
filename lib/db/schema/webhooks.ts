import { sql } from 'drizzle-orm'
import { boolean, index, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core'
import type { EventType } from '@/lib/contract/webhook-events'
import { type Delivery, type DeliveryAttempt, deliveryStatuses } from '@/lib/contract/webhooks'
import { createdAt, instant } from './columns'
import { projectReference } from './projects'

export const webhooks = pgTable(
  'webhooks',
  {
    id: text().primaryKey(),
    projectId: projectReference(),
    url: text().notNull(),
    events: jsonb().$type<EventType[]>().notNull(),
    enabled: boolean().notNull().default(true),
    /** Both are sealed by the vault. */
    secret: text().notNull(),
    previousSecret: text(),
    previousSecretExpiresAt: instant(),
    /** Its deliveries may be many, so they and then this row are removed in the background. */
    deleted: boolean().notNull().default(false),
    createdAt: createdAt(),
  },
  (webhook) => [index().on(webhook.projectId, webhook.id)],
)
export type WebhookRow = typeof webhooks.$inferSelect

/** One event on its way to one webhook. */
export const deliveries = pgTable(
  'deliveries',
  {
    id: text().primaryKey(),
    webhookId: text()
      .notNull()
      .references(() => webhooks.id, { onDelete: 'cascade' }),
    eventId: text().notNull(),
    type: text().$type<Delivery['type']>().notNull(),
    body: text().notNull(),
    status: text({ enum: deliveryStatuses }).notNull().default('pending'),
    attempts: jsonb().$type<DeliveryAttempt[]>().notNull().default([]),
    /** Failures since it was made or resent, for the backoff. */
    failures: integer().notNull().default(0),
    /** Rises with each attempt and each resend. The result of an attempt that a resend overtook is dropped. */
    turn: integer().notNull().default(0),
    /** While an attempt is under way, the end of its lease. */
    nextAttemptAt: instant(),
    createdAt: createdAt(),
  },
  (delivery) => [
    index('deliveries_by_webhook').on(delivery.webhookId, delivery.id),
    index('deliveries_by_status').on(delivery.webhookId, delivery.status, delivery.id),
    index('deliveries_by_age').on(delivery.createdAt),
    index('deliveries_waiting')
      .on(delivery.webhookId, delivery.nextAttemptAt)
      .where(sql`${delivery.nextAttemptAt} is not null`),
  ],
)
export type DeliveryRow = typeof deliveries.$inferSelect
