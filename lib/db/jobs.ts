import { sql } from 'drizzle-orm'
import { type Db, type DrizzleTransactionLike, fromDrizzle } from 'pg-boss'
import type { Executor } from './database'

/** pg-boss's `db` option, which makes any of its calls part of a transaction. */
export function jobsIn(tx: Executor): Db {
  return fromDrizzle(tx as DrizzleTransactionLike, sql)
}
