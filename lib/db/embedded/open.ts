import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import type { PGlite } from '@electric-sql/pglite'
import { drizzle } from 'drizzle-orm/pglite'
import pLimit from 'p-limit'
import { fromPglite } from 'pg-boss'
import type { Logger } from 'pino'
import { withCleanup } from '@/lib/async/cleanup'
import { repeat } from '@/lib/async/repeat'
import { type Driver, drizzleOptions } from '../driver'
import { createClient } from './client'
import { copyCluster } from './copy'
import { lockFolder } from './lock'
import { startPglite } from './start'
import { upkeep } from './upkeep'

const UPKEEP_MS = 10_000
const CLUSTER = 'database'

/** PostgreSQL inside this process, with its files in the data folder. */
export function openEmbedded(dataDir: string, log: Logger): Promise<Driver> {
  return withCleanup(async (defer, close) => {
    await mkdir(dataDir, { recursive: true, mode: 0o700 })
    defer(lockFolder(dataDir))
    const folder = join(dataDir, CLUSTER)
    const pglite = await startPglite(folder, log)
    defer(() => pglite.close())
    const client = createClient(pglite, folder)

    const oneAtATime = pLimit(1)
    defer(() => oneAtATime(() => {}))
    defer(repeat(log, 'Database upkeep', UPKEEP_MS, () => oneAtATime(upkeep, client)))
    const copyTo = (otherDataDir: string): Promise<void> =>
      oneAtATime(copyCluster, folder, join(otherDataDir, CLUSTER))

    const db = drizzle({ client: client as PGlite, ...drizzleOptions })
    return { db, jobOptions: { db: fromPglite(client), backend: 'pglite' }, copyTo, close }
  })
}
