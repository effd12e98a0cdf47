import { sql } from 'drizzle-orm'
import type { JobInsert, PgBoss } from 'pg-boss'
import type { Transaction } from '@/lib/db/database'
import { jobsIn } from '@/lib/db/jobs'
import { inBatches } from './tables'

// Jobs are saved as they were asked for, not as rows, since pg-boss changes its tables on its own schedule.

export type SavedJob = JobInsert & { queue: string }

export function readWaitingJobs(tx: Transaction): AsyncIterable<SavedJob[]> {
  return inBatches(
    tx,
    sql`select jsonb_build_object('data', data) || jsonb_strip_nulls(jsonb_build_object(
        'queue', name, 'id', id, 'priority', priority, 'startAfter', start_after, 'singletonKey', singleton_key,
        'group', case when group_id is not null then jsonb_build_object('id', group_id) end)) as value
      from pgboss.job where state in ('created', 'retry', 'active')`,
  )
}

export async function deleteJobs(tx: Transaction): Promise<void> {
  await tx.execute(sql`delete from pgboss.job`)
}

/** Gives the function that puts saved jobs back. It leaves out those of a queue that no longer exists. */
export async function jobRestorer(
  jobs: PgBoss,
): Promise<(tx: Transaction, saved: SavedJob[]) => Promise<void>> {
  const queues = await jobs.getQueues()
  return async (tx, saved) => {
    for (const { name } of queues) {
      const waiting = saved.filter(({ queue }) => queue === name)
      if (waiting.length > 0) await jobs.insert(name, waiting, { db: jobsIn(tx) })
    }
  }
}
