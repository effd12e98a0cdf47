import type { PgBoss } from 'pg-boss'
import type { Logger } from 'pino'
import type { Config } from './config'
import type { Database } from './db/database'
import type { FileStore } from './media/file-store'
import type { GuardedFetch } from './net/guarded-fetch'
import type { Courier } from './services/publishing/courier'
import type { Vault } from './vault'

/** All that a service may reach. One is made for each process and passed down. */
export interface Context {
  readonly config: Config
  readonly db: Database
  readonly jobs: PgBoss
  readonly files: FileStore
  readonly fetch: GuardedFetch
  readonly vault: Vault
  readonly log: Logger
  readonly courier: Courier
  /** Aborts when the process begins to stop. */
  readonly stopping: AbortSignal
}
