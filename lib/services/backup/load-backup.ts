import { json } from 'node:stream/consumers'
import { sql } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import { applyMigrations, lockSchema, readMigrations } from '@/lib/db/migrate'
import { workers } from '@/lib/db/schema/workers'
import { distrustRestored } from '@/lib/services/publishing/after-restore'
import { readArchive } from './archive'
import type { Manifest } from './manifest'
import { bulkLoad, dropTables, insertRows } from './tables'

/**
 * Replaces the database's contents with a backup's, all or nothing. The rows go into the schema that they
 * came from, and later migrations then run over them as they would in an upgrade.
 */
export async function loadBackup({ db, files }: Context, path: string, manifest: Manifest): Promise<void> {
  const migrations = readMigrations()
  await db.transaction(async (tx) => {
    await tx.execute(sql`set local idle_in_transaction_session_timeout = 0`)
    await lockSchema(tx)
    await dropTables(tx)
    await applyMigrations(tx, migrations.slice(0, manifest.migrations.length))
    await bulkLoad(tx, () =>
      readArchive(path, async ({ name, size, body }) => {
        const [folder, item = ''] = name.split('/')
        if (folder === 'tables') await insertRows(tx, item, (await json(body)) as string[])
        if (folder === 'media') await files.put(item, body, size)
      }),
    )
    await applyMigrations(tx, migrations)
    await distrustRestored(tx)
    // Workers did run after the backup was made, so the time since then was no outage.
    await tx.delete(workers)
  })
}
