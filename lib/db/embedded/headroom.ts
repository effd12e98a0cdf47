import fs from 'node:fs'
import type { PGlite } from '@electric-sql/pglite'

/** Room for two new files of the write-ahead log. */
const RESERVE_BYTES = 32 * 1024 * 1024

/**
 * PostgreSQL cannot survive a failure to write its log. So while the disk is nearly full the database is
 * read-only: writes get an error, reads go on, and freeing space is all it takes to recover.
 * Gives the check to run before each use.
 */
export function watchHeadroom(pglite: PGlite, folder: string): () => Promise<void> {
  let readOnly = false
  return async () => {
    const { bavail, bsize } = fs.statfsSync(folder)
    const isLow = bavail * bsize < RESERVE_BYTES
    if (isLow === readOnly) return
    readOnly = isLow
    await pglite.exec(`set default_transaction_read_only = ${isLow}`)
  }
}
