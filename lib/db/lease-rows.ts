import { inArray, type SQL } from 'drizzle-orm'
import type { PgUpdateSetSource } from 'drizzle-orm/pg-core'
import type { Executor } from './database'
import type { followUps } from './schema/follow-ups'
import type { targets } from './schema/targets'

type Queue = typeof targets | typeof followUps

/** Writes a lease to the rows that have waited longest, skipping any that is locked, and gives their ids. */
export async function leaseRows(
  db: Executor,
  queue: Queue,
  { where, limit, lease }: { where: SQL | undefined; limit: number; lease: PgUpdateSetSource<Queue> },
): Promise<string[]> {
  const chosen = db
    .$with('chosen')
    .as(
      db
        .select({ id: queue.id })
        .from(queue)
        .where(where)
        .orderBy(queue.wakeAt)
        .limit(limit)
        .for('update', { skipLocked: true }),
    )
  const leased = await db
    .with(chosen)
    .update(queue)
    .set(lease)
    .where(inArray(queue.id, db.select().from(chosen)))
    .returning({ id: queue.id })
  return leased.map(({ id }) => id)
}
