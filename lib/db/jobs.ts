import { sql } from 'drizzle-orm'
import { type Db, type DrizzleTransactionLike, fromDrizzle, type PgBoss, type SendOptions } from 'pg-boss'
import type { Executor } from './database'

/** pg-boss's `db` option, which makes any of its calls part of a transaction. */
export function jobsIn(tx: Executor): Db {
  return fromDrizzle(tx as DrizzleTransactionLike, sql)
}

/** Adds a job that exists only if `tx` commits. Gives null when the queue's policy drops it as a duplicate. */
export function enqueue(
  jobs: PgBoss,
  tx: Executor,
  queue: string,
  data: object,
  options: Omit<SendOptions, 'db'> = {},
): Promise<string | null> {
  return jobs.send(queue, data, { ...options, db: jobsIn(tx) })
}
