import { sql } from 'drizzle-orm'
import { type Db, type DrizzleTransactionLike, fromDrizzle } from 'pg-boss'
import type { Executor } from './database'

/** pg-boss's `db` option, which makes any of its calls part of a transaction. */
export function jobsIn(tx: Executor): Db {
  return fromDrizzle(tx as DrizzleTransactionLike, sql)
}

/** pg-boss writes some transactions as a script. This gives what stands between its `BEGIN` and `COMMIT`. */
export function transactionBodyOf(script: string): string | undefined {
  return /^\s*BEGIN;(.*)COMMIT;\s*$/s.exec(script)?.[1]
}
