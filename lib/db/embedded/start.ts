import { existsSync } from 'node:fs'
import { setFlagsFromString } from 'node:v8'
import { type Extension, PGlite } from '@electric-sql/pglite'
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm'
import type { Logger } from 'pino'
import { createCluster } from './create-cluster'
import { DurableFS } from './durable-fs'

const NO_FSYNC = '-F'

const settings = {
  fsync: 'on',
  // The default, fdatasync, does nothing under Emscripten.
  wal_sync_method: 'fsync',
  // The system's page cache holds the rest.
  shared_buffers: '16MB',
  // Analysing a table holds the one connection, for a time that grows with this.
  default_statistics_target: '10',
  // The write that fills an index's pending list also empties it, for a time that grows with this.
  gin_pending_list_limit: '1MB',
  timezone: 'UTC',
}

export async function startPglite(folder: string, log: Logger): Promise<PGlite> {
  if (!existsSync(folder)) await createCluster(folder)
  // V8 takes over half a gigabyte to optimise PostgreSQL's largest functions, and our queries gain little from it.
  setFlagsFromString('--no-wasm-tier-up --no-wasm-dynamic-tiering')
  return PGlite.create({
    fs: new DurableFS(folder),
    extensions: { pg_trgm, exitOnPanic: exitOnPanic(log) },
    startParams: [
      ...PGlite.defaultStartParams.filter((parameter) => parameter !== NO_FSYNC),
      ...Object.entries(settings).flatMap(([name, value]) => ['-c', `${name}=${value}`]),
    ],
  })
}

/**
 * PostgreSQL aborts when it cannot trust its own state, as after a failed write to its log. PGlite would catch
 * that and carry on. Ending the process acknowledges nothing more, and the next start recovers from the log.
 */
function exitOnPanic(log: Logger): Extension {
  function onAbort(): never {
    log.fatal(
      'The embedded database cannot go on. Check that the disk has space and works, then start Tidings again.',
    )
    process.exit(1)
  }
  return {
    name: 'exit on panic',
    setup: async (_pglite, options) => ({ emscriptenOpts: { ...options, onAbort } }),
  }
}
