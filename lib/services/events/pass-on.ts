import { and, eq, inArray } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import type { Transaction } from '@/lib/db/database'
import { type EventRow, events } from '@/lib/db/schema/events'
import { deliveries, webhooks } from '@/lib/db/schema/webhooks'
import { isAlarming, raiseEventAlerts } from '../alerts/raise'
import { newDelivery } from '../webhooks/new-delivery'
import { loadEvents } from './load'

const BATCH_SIZE = 100
/** An event can go to many webhooks. This keeps the transaction short all the same. */
const MAX_DELIVERIES = 100

/**
 * Turns a batch of the outbox into webhook deliveries and alerts, and returns how many events it took.
 * Both happen in the transaction that deletes the events, so a crash loses none and doubles none.
 */
export async function passOnEvents(ctx: Context): Promise<number> {
  const [waiting] = await ctx.db.select({ id: events.id }).from(events).limit(1)
  if (!waiting) return 0

  return ctx.db.transaction(async (tx) => {
    const oldest = await tx
      .select()
      .from(events)
      .orderBy(events.id)
      .limit(BATCH_SIZE)
      .for('update', { skipLocked: true })
    const receivers = await findReceivers(tx, oldest)
    const receiversOf = (eventId: string): string[] => receivers.get(eventId) ?? []

    let needed = 0
    const taken = oldest.filter((row) => {
      needed += receiversOf(row.id).length
      return needed <= MAX_DELIVERIES
    })
    await tx.delete(events).where(
      inArray(
        events.id,
        taken.map(({ id }) => id),
      ),
    )

    const wanted = taken.filter((row) => receiversOf(row.id).length > 0 || isAlarming(ctx, row))
    if (wanted.length === 0) return taken.length
    const loaded = await loadEvents(tx, wanted)
    const outgoing = loaded.flatMap(({ eventId, event }) =>
      receiversOf(eventId).map((webhookId) => newDelivery(webhookId, eventId, event)),
    )
    if (outgoing.length > 0) await tx.insert(deliveries).values(outgoing)
    await raiseEventAlerts(ctx, tx, loaded)
    return taken.length
  })
}

/** The ids of the webhooks that want each event, by the event's id. */
async function findReceivers(tx: Transaction, rows: EventRow[]): Promise<Map<string, string[]>> {
  const enabled = await tx
    .select({ id: webhooks.id, projectId: webhooks.projectId, types: webhooks.events })
    .from(webhooks)
    .where(
      and(
        inArray(webhooks.projectId, [...new Set(rows.map((row) => row.projectId))]),
        eq(webhooks.enabled, true),
      ),
    )
  const receiversOf = (row: EventRow): string[] =>
    enabled
      .filter(({ projectId, types }) => projectId === row.projectId && types.includes(row.type))
      .map(({ id }) => id)
  return new Map(rows.map((row) => [row.id, receiversOf(row)]))
}
