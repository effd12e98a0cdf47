import { and, eq, isNull, lte } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import { MINUTE } from '@/lib/core/durations'
import type { Executor } from '@/lib/db/database'
import { followUps } from '@/lib/db/schema/follow-ups'
import { projects } from '@/lib/db/schema/projects'
import { targets } from '@/lib/db/schema/targets'
import { publishDue } from './publish-due'

/** Real attempts are numbered from 1. */
const UNKNOWN_ATTEMPT = 0

/**
 * A backup does not know what was published, moved or cancelled after it was made. So every project is paused,
 * and each due target counts as possibly sent: it is read back before it can be cancelled or written.
 * This belongs in the transaction that restores the rows.
 */
export async function distrustRestored(tx: Executor): Promise<void> {
  const now = new Date()
  await tx.update(projects).set({ pausedAt: now }).where(isNull(projects.pausedAt))
  await tx
    .update(targets)
    .set({
      unresolved: [UNKNOWN_ATTEMPT],
      pausable: true,
      nextAttemptAt: null,
      leasedBy: null,
      wakeAt: now,
    })
    .where(and(eq(targets.status, 'pending'), lte(targets.dueAt, now)))
  // A deletion may have been cancelled since, so this pause holds those too.
  await tx.update(followUps).set({ pausable: true }).where(eq(followUps.status, 'pending'))
}

/** Reads back what was due. A worker reads whatever this cannot reach. */
export async function afterRestore(ctx: Context): Promise<void> {
  await publishDue(ctx, Date.now() + MINUTE)
}
