import { copyFile, mkdir, readdir } from 'node:fs/promises'
import { join } from 'node:path'

const WAL = 'pg_wal'

/**
 * Copies a database that is in use, without holding it up. Pages may be caught half written, but the log is
 * copied last, so opening the copy replays it to one consistent instant, as after a crash. No checkpoint may
 * run meanwhile, since that drops the log that the copy needs.
 */
export async function copyCluster(from: string, to: string): Promise<void> {
  await copyFolder(from, to)
  await copyFolder(join(from, WAL), join(to, WAL))
}

async function copyFolder(from: string, to: string): Promise<void> {
  await mkdir(to, { recursive: true, mode: 0o700 })
  for (const entry of await readdir(from, { withFileTypes: true })) {
    if (entry.name === WAL) continue
    const copy = entry.isDirectory() ? copyFolder : copyFile
    await copy(join(from, entry.name), join(to, entry.name)).catch((error: NodeJS.ErrnoException) => {
      // A file that the database removed meanwhile is not needed.
      if (error.code !== 'ENOENT') throw error
    })
  }
}
