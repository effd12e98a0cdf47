import { setMaxListeners } from 'node:events'
import { withCleanup } from '@/lib/async/cleanup'
import type { Config } from '@/lib/config'
import type { Context } from '@/lib/context'
import { type Connection, connect, type Precondition } from '@/lib/db/connect'
import { createLogger } from '@/lib/log'
import { createFileStore } from '@/lib/media/file-store'
import { createGuardedFetch } from '@/lib/net/guarded-fetch'
import { bindSecretKey, checkSecretKey } from '@/lib/services/operations/check-secret-key'
import { createCourier } from '@/lib/services/publishing/courier'
import { createVault } from '@/lib/vault'
import { createQueues } from '@/lib/worker/worker'

export interface OpenContext extends Pick<Connection, 'copyTo'> {
  ctx: Context
  /** Aborts `ctx.stopping` ahead of `close`, so that requests and jobs can wind down. */
  beginStopping(): void
  /** Waits for writes that are in flight, then closes the database. */
  close(): Promise<void>
}

export function openContext(config: Config): Promise<OpenContext> {
  return withCleanup(async (defer) => {
    const opened = await assembleContext(config, (db) => checkSecretKey({ db, config }))
    defer(opened.close)
    await bindSecretKey(opened.ctx)
    return opened
  })
}

/** A context on a database that passed `check` before it was migrated. */
export function assembleContext(config: Config, check: Precondition): Promise<OpenContext> {
  return withCleanup(async (defer, close) => {
    const log = createLogger(config)
    const { db, jobs, copyTo, close: disconnect } = await connect(config, log, check)
    defer(disconnect)

    const stopping = new AbortController()
    // Each request and delivery in flight listens to it.
    setMaxListeners(0, stopping.signal)
    const beginStopping = (): void => stopping.abort()
    const ctx: Context = {
      config,
      db,
      jobs,
      log,
      files: createFileStore(config),
      fetch: createGuardedFetch(config),
      vault: createVault(config.secretKey),
      courier: createCourier(),
      stopping: stopping.signal,
    }
    defer(() => ctx.courier.drain())
    defer(beginStopping)
    await createQueues(ctx)
    return { ctx, copyTo, beginStopping, close }
  })
}
