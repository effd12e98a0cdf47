import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { DatabaseInUseError } from '../driver'

const SQLITE_BUSY = 5

/**
 * Takes the data folder for this process, and gives the function that lets it go. SQLite is Node's one way
 * to a file lock, which the system itself releases however the process ends.
 */
export function lockFolder(dataDir: string): () => void {
  const lock = new DatabaseSync(join(dataDir, 'database.lock'))
  try {
    lock.exec('pragma journal_mode = memory; begin exclusive')
  } catch (error) {
    lock.close()
    if ((error as { errcode?: number }).errcode !== SQLITE_BUSY) throw error
    throw new DatabaseInUseError(
      `Another Tidings process is using ${dataDir}. The embedded database serves one process: ` +
        'stop the other, choose another DATA_DIR, or set DATABASE_URL to share a PostgreSQL server.',
    )
  }
  return () => lock.close()
}
