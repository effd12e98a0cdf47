import { PgBoss } from 'pg-boss'
import type { Logger } from 'pino'
import { withCleanup } from '@/lib/async/cleanup'
import type { Config } from '@/lib/config'
import { createLogger, failureLog } from '@/lib/log'
import type { Database } from './database'
import type { Driver } from './driver'
import { migrate } from './migrate'
import { openPostgres } from './postgres'

export interface Connection extends Omit<Driver, 'jobOptions'> {
  jobs: PgBoss
}

/** Throws if the database must be left as it is. It may be empty, or of any version. */
export type Precondition = (db: Database) => Promise<void>

/** Opens the database that the settings name, migrates it, and starts the job queue. */
export async function connect(
  config: Config,
  log: Logger = createLogger(config),
  check?: Precondition,
): Promise<Connection> {
  const driver = await openDriver(config, log)
  const jobs = new PgBoss({
    ...driver.jobOptions,
    flowIntervalSeconds: 3600,
    registerInstance: false,
    openTelemetry: { enabled: false },
  })
  jobs.on('error', failureLog(log, 'The job queue met an error'))
  jobs.on('warning', ({ message }) => log.warn(message))

  return withCleanup(async (defer, close) => {
    defer(driver.close)
    await check?.(driver.db)
    await migrate(driver.db)
    defer(() => jobs.stop())
    await jobs.start()
    return { db: driver.db, jobs, copyTo: driver.copyTo, close }
  })
}

export async function openDriver(
  config: Pick<Config, 'databaseUrl' | 'dataDir'>,
  log: Logger,
): Promise<Driver> {
  if (config.databaseUrl) return openPostgres(config.databaseUrl)
  const { openEmbedded } = await import('./embedded/open')
  return openEmbedded(config.dataDir, log)
}
