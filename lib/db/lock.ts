import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { and, eq, lt } from 'drizzle-orm'
import { fromNow, SECOND } from '@/lib/core/durations'
import type { Database } from './database'
import { locks } from './schema/locks'

const LEASE = 10 * SECOND
const RETRY_EVERY = 50

/**
 * Runs `work` in one process at a time. The lock is a leased row, not a transaction or an advisory lock,
 * because its holder waits for the network and the embedded database has a single connection.
 */
export async function withLock<Result>(
  db: Database,
  name: string,
  work: () => Promise<Result>,
): Promise<Result> {
  const holder = randomUUID()
  while (!(await tryLock(db, name, holder))) await sleep(RETRY_EVERY)

  const ours = and(eq(locks.name, name), eq(locks.holder, holder))
  // If a renewal or the release fails, the lease runs out by itself.
  const ignore = (): void => {}
  const renewal = setInterval(
    () =>
      db
        .update(locks)
        .set({ expiresAt: fromNow(LEASE) })
        .where(ours)
        .catch(ignore),
    LEASE / 4,
  )
  try {
    return await work()
  } finally {
    clearInterval(renewal)
    await db.delete(locks).where(ours).catch(ignore)
  }
}

async function tryLock(db: Database, name: string, holder: string): Promise<boolean> {
  const lease = { holder, expiresAt: fromNow(LEASE) }
  const taken = await db
    .insert(locks)
    .values({ name, ...lease })
    .onConflictDoUpdate({ target: locks.name, set: lease, setWhere: lt(locks.expiresAt, new Date()) })
    .returning({ name: locks.name })
  return taken.length > 0
}
