import type { Context } from '@/lib/context'
import type { WebhookEvent } from '@/lib/contract/webhook-events'
import { newId } from '@/lib/core/ids'
import type { Executor, Transaction } from '@/lib/db/database'
import { jobsIn } from '@/lib/db/jobs'
import { type DeliveryRow, deliveries } from '@/lib/db/schema/webhooks'

/** A job stands for a webhook, and sends whatever is due for it. A burst of events costs one job. */
export const DELIVERY_QUEUE = 'deliver-webhook'

export interface DeliveryJob {
  webhookId: string
}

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

export async function addDeliveries(ctx: Context, tx: Transaction, rows: DeliveryRow[]): Promise<void> {
  await tx.insert(deliveries).values(rows)
  await wakeNow(
    ctx,
    tx,
    rows.map((row) => row.webhookId),
  )
}

export async function wakeNow(ctx: Context, db: Executor, webhookIds: string[]): Promise<void> {
  const jobs = [...new Set(webhookIds)].sort().map((webhookId) => ({
    ...jobFor(webhookId),
    singletonKey: webhookId,
    // Ahead of retries, which are mostly for receivers that are down.
    priority: 1,
  }))
  await ctx.jobs.insert(DELIVERY_QUEUE, jobs, { db: jobsIn(db) })
}

export async function wakeAt(ctx: Context, webhookId: string, startAfter: Date): Promise<void> {
  const singletonKey = `${webhookId} ${startAfter.getTime()}`
  await ctx.jobs.insert(DELIVERY_QUEUE, [{ ...jobFor(webhookId), singletonKey, startAfter }])
}

function jobFor(webhookId: string): { data: DeliveryJob; group: { id: string } } {
  return { data: { webhookId }, group: { id: webhookId } }
}
