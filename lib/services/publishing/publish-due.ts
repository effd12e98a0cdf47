import { setImmediate } from 'node:timers/promises'
import type { Context } from '@/lib/context'
import type { TargetStatus } from '@/lib/contract/post'
import { loadDeliveries } from './delivery'
import { leaseWaking } from './leases'
import { publish } from './publish'

/** Small enough that taking a batch never holds up a post that is due. */
const BATCH = 50
const MAX_CARRIED = 5000
/** So that an account that hangs cannot fill the courier. */
const MAX_CARRIED_FOR_ACCOUNT = 100

/** Starts publishing the next batch of targets whose time has come, without waiting for them. */
async function takeUpDue(ctx: Context): Promise<Promise<TargetStatus>[]> {
  const { courier } = ctx
  if (courier.load >= MAX_CARRIED || ctx.stopping.aborted) return []
  const ids = await leaseWaking(
    ctx.db,
    courier.id,
    courier.accountsCarryingOver(MAX_CARRIED_FOR_ACCOUNT),
    BATCH,
  )
  if (ids.length === 0) return []
  const deliveries = await loadDeliveries(ctx.db, ids)
  return deliveries.map((delivery) => publish(ctx, delivery))
}

export async function takeUpAllDue(ctx: Context): Promise<void> {
  while ((await takeUpDue(ctx)).length > 0) await setImmediate()
}

/** Publishes all that is due, for a caller that has no worker, and counts how each target was left. */
export async function publishDue(ctx: Context, takeUntil: number): Promise<Record<TargetStatus, number>> {
  const counts = { published: 0, failed: 0, pending: 0 }
  const running = new Set<Promise<unknown>>()
  while (Date.now() < takeUntil) {
    const started = await takeUpDue(ctx)
    for (const status of started) {
      const counted: Promise<unknown> = status
        .then((left) => counts[left]++)
        .then(() => running.delete(counted))
      running.add(counted)
    }
    if (running.size === 0) break
    if (started.length === 0) await Promise.race(running)
  }
  await Promise.all(running)
  return counts
}
