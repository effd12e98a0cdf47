import { sql } from 'drizzle-orm'
import type { Config } from '@/lib/config'
import type { Database, Transaction } from '@/lib/db/database'
import { appliedMigrations, isKnownHistory, readMigrations } from '@/lib/db/migrate'
import { createFileStore } from '@/lib/media/file-store'
import { OperatorError } from '@/lib/operator-error'
import { keyFingerprint, readStoredKey } from '@/lib/secret-key'
import { readKeyFingerprint } from '../operations/check-secret-key'
import { type Entry, jsonEntry, writeArchive } from './archive'
import { MANIFEST, type Manifest } from './manifest'
import { listTables, readRows } from './tables'

/** Saves the database as it stands at one instant, then the media. Changes nothing. */
export async function writeBackup(db: Database, config: Config, path: string): Promise<Manifest> {
  const manifest = await db.transaction((tx) => describe(tx, config))
  await writeArchive(path, async (add) => {
    await add(jsonEntry(MANIFEST, manifest))
    await db.transaction((tx) => addDatabase(tx, add), {
      isolationLevel: 'repeatable read',
      accessMode: 'read only',
    })

    // Files never change and are stored before their rows, so all that those rows need is here by now.
    const files = createFileStore(config)
    for await (const { key, size } of files.list()) {
      // Leaves out uploads in progress, and whatever else a bucket holds.
      if (!/^med_\w+$/.test(key)) continue
      const body = await files.get(key)
      if (body) await add({ name: `media/${key}`, size, body })
    }
  })
  return manifest
}

async function describe(tx: Transaction, { dataDir }: Config): Promise<Manifest> {
  const stored = await readKeyFingerprint(tx)
  if (!stored)
    throw new OperatorError('There is nothing to back up. Use the DATA_DIR or DATABASE_URL of the server.')
  const migrations = await appliedMigrations(tx)
  if (!isKnownHistory(migrations, readMigrations())) {
    throw new OperatorError(
      'A newer version of Tidings uses this database. Make the backup with that version.',
    )
  }
  const generatedKey = readStoredKey(dataDir)
  return {
    format: 1,
    createdAt: new Date().toISOString(),
    migrations,
    keyFingerprint: stored,
    secretKey: generatedKey && keyFingerprint(generatedKey) === stored ? generatedKey : undefined,
  }
}

async function addDatabase(tx: Transaction, add: (entry: Entry) => Promise<void>): Promise<void> {
  await tx.execute(sql`set local idle_in_transaction_session_timeout = 0`)
  for (const table of await listTables(tx)) {
    let count = 0
    for await (const batch of readRows(tx, table))
      await add(jsonEntry(`tables/${table}/${++count}.json`, batch))
  }
}
