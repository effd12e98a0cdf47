import { existsSync } from 'node:fs'
import { PGlite } from '@electric-sql/pglite'
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm'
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
  timezone: 'UTC',
}

export async function startPglite(folder: string): Promise<PGlite> {
  if (!existsSync(folder)) await createCluster(folder)
  return PGlite.create({
    fs: new DurableFS(folder),
    extensions: { pg_trgm },
    startParams: [
      ...PGlite.defaultStartParams.filter((parameter) => parameter !== NO_FSYNC),
      ...Object.entries(settings).flatMap(([name, value]) => ['-c', `${name}=${value}`]),
    ],
  })
}
