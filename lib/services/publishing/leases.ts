import { and, eq, lte, notInArray, sql } from 'drizzle-orm'
import { fromNow, SECOND } from '@/lib/core/durations'
import type { Executor } from '@/lib/db/database'
import { leaseRows } from '@/lib/db/lease-rows'
import { targets } from '@/lib/db/schema/targets'

// A lease only saves work. Two processes that carry one target still write one record.

/** How long a target waits for a process that has died. */
export const LEASE = 10 * SECOND

/** A target is taken up this long before its time, and waits out the rest in memory. */
export const HEAD_START = 3 * SECOND

export function leaseFor(courierId: string): { leasedBy: string; wakeAt: Date } {
  return { leasedBy: courierId, wakeAt: fromNow(LEASE) }
}

/** Leases targets whose time has come or whose lease has run out, and gives their ids. */
export function leaseWaking(
  db: Executor,
  courierId: string,
  exceptAccountIds: string[],
  limit: number,
): Promise<string[]> {
  const where = and(lte(targets.wakeAt, new Date()), notInArray(targets.accountId, exceptAccountIds))
  return leaseRows(db, targets, { where, limit, lease: leaseFor(courierId) })
}

export async function renewLeases(db: Executor, courierId: string, targetIds: string[]): Promise<void> {
  const runningOut = and(eq(targets.leasedBy, courierId), lte(targets.wakeAt, fromNow(LEASE / 2)))
  const where = and(sql`${targets.id} = any(${sql.param(targetIds)})`, runningOut)
  await leaseRows(db, targets, { where, limit: targetIds.length, lease: leaseFor(courierId) })
}

export async function releaseLease(
  db: Executor,
  courierId: string,
  targetId: string,
  wakeAt: Date,
): Promise<void> {
  await db
    .update(targets)
    .set({ leasedBy: null, wakeAt })
    .where(and(eq(targets.id, targetId), eq(targets.leasedBy, courierId)))
}
