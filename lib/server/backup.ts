import { readdir, rm, stat } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { withCleanup } from '@/lib/async/cleanup'
import type { Config } from '@/lib/config'
import { DAY } from '@/lib/core/durations'
import { openDriver } from '@/lib/db/connect'
import { createLogger } from '@/lib/log'
import { OperatorError } from '@/lib/operator-error'
import { writeBackup } from '@/lib/services/backup/write-backup'
import { reachDatabase } from './reach-database'

const COPY_PREFIX = 'backup-copy-'

/** Writes a backup file, whether or not a server is running. */
export function backUp(config: Config, path: string): Promise<{ holdsSecretKey: boolean }> {
  return withCleanup(async (defer, close) => {
    await checkDestination(path)
    const log = createLogger(config)
    const driver = await reachDatabase(
      config,
      () => openDriver(config, log),
      async (ask) => {
        // Reading every row would hold the server's one connection, so they are read here, from a copy.
        await removeAbandonedCopies(config.dataDir)
        const dataDir = join(config.dataDir, `${COPY_PREFIX}${Date.now()}-${process.pid}`)
        defer(() => rm(dataDir, { recursive: true, force: true }))
        await ask('copyDatabase', dataDir)
        return openDriver({ dataDir }, log)
      },
    )
    defer(driver.close)
    const manifest = await writeBackup(driver.db, config, path)
    await close()
    return { holdsSecretKey: manifest.secretKey !== undefined }
  })
}

async function checkDestination(path: string): Promise<void> {
  const [folder, existing] = await Promise.all(
    [dirname(path), path].map((each) => stat(each).catch(() => undefined)),
  )
  if (!folder?.isDirectory())
    throw new OperatorError(`There is no folder ${dirname(path)} to write the backup in.`)
  if (existing && !existing.isFile())
    throw new OperatorError(`${path} is not a file. Name one, such as tidings.tar.gz.`)
}

async function removeAbandonedCopies(dataDir: string): Promise<void> {
  for (const name of await readdir(dataDir)) {
    if (!name.startsWith(COPY_PREFIX)) continue
    const madeAt = Number.parseInt(name.slice(COPY_PREFIX.length), 10)
    if (Date.now() - madeAt > DAY) await rm(join(dataDir, name), { recursive: true, force: true })
  }
}
