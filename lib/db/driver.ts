import type { ConstructorOptions } from 'pg-boss'
import { OperatorError } from '@/lib/operator-error'
import type { Database } from './database'

/** One of the two databases, opened. */
export interface Driver {
  db: Database
  /** How pg-boss reaches it. */
  jobOptions: Pick<ConstructorOptions, 'db' | 'backend'>
  /** Only the embedded database has this: makes another data folder that holds it as it stands. */
  copyTo?(dataDir: string): Promise<void>
  close(): Promise<void>
}

export class DatabaseInUseError extends OperatorError {}

export const drizzleOptions = { casing: 'snake_case' } as const

/** A statement with more parameters is a bulk write, whose text varies too much to be worth keeping prepared. */
export const MAX_PREPARED_PARAMETERS = 64
