import type { ConstructorOptions } from 'pg-boss'
import type { Database } from './database'

/** One of the two databases, opened. */
export interface Driver {
  db: Database
  /** How pg-boss reaches it. */
  jobOptions: Pick<ConstructorOptions, 'db' | 'backend'>
  close(): Promise<void>
}

export const drizzleOptions = { casing: 'snake_case' } as const

/** A statement with more parameters is a bulk write, whose text varies too much to be worth keeping prepared. */
export const MAX_PREPARED_PARAMETERS = 64
