import { sql } from 'drizzle-orm'
import type { PgBoss } from 'pg-boss'
import { z } from 'zod'
import type { Transaction } from '@/lib/db/database'
import { jobsIn } from '@/lib/db/jobs'
import { OperatorError } from '@/lib/operator-error'
import { inBatches } from './tables'

// Jobs are saved as they were asked for, not as rows, since pg-boss changes its tables on its own schedule.

const savedJobsSchema = z.array(z.looseObject({ queue: z.string(), id: z.string() }))

export function readWaitingJobs(tx: Transaction): AsyncIterable<unknown[]> {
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
export async function jobRestorer(jobs: PgBoss): Promise<(tx: Transaction, saved: unknown) => Promise<void>> {
  const queues = await jobs.getQueues()
  return async (tx, saved) => {
    const parsed = savedJobsSchema.safeParse(saved)
    if (!parsed.success)
      throw new OperatorError('The list of jobs in this backup is damaged. Nothing was restored.')
    for (const { name } of queues) {
      const waiting = parsed.data.filter(({ queue }) => queue === name)
      if (waiting.length > 0) await jobs.insert(name, waiting, { db: jobsIn(tx) })
    }
  }
}
