import type { Config } from '@/lib/config'
import type { Context } from '@/lib/context'
import { DatabaseInUseError } from '@/lib/db/driver'
import { isKnownHistory, readMigrations } from '@/lib/db/migrate'
import { hasOtherProcesses } from '@/lib/db/postgres'
import { projects } from '@/lib/db/schema/projects'
import { OperatorError } from '@/lib/operator-error'
import { keyFingerprint, readStoredKey, replaceStoredKey } from '@/lib/secret-key'
import { loadBackup } from '@/lib/services/backup/load-backup'
import { type Manifest, verifyBackup } from '@/lib/services/backup/manifest'
import { afterRestore } from '@/lib/services/publishing/after-restore'
import { assembleContext } from './open-context'

const STILL_RUNNING = 'Tidings is running on this database. Stop it and its workers, then restore.'

/** Loads a backup file, reads back what was due, and leaves scheduled publishing paused. */
export async function restore(
  config: Config,
  path: string,
  { force }: { force: boolean },
): Promise<{ createdAt: string }> {
  const manifest = await verifyBackup(path)
  if (!isKnownHistory(manifest.migrations, readMigrations())) {
    throw new OperatorError('This backup was made by a newer version of Tidings. Upgrade, then restore.')
  }
  const secretKey = keyFor(manifest, config)
  const { ctx, close } = await assembleContext({ ...config, secretKey }).catch((error) => {
    throw error instanceof DatabaseInUseError ? new OperatorError(STILL_RUNNING) : error
  })
  try {
    await checkReplaceable(ctx, force)
    await loadBackup(ctx, path, manifest)
    if (secretKey !== config.secretKey) replaceStoredKey(config.dataDir, secretKey)
    await afterRestore(ctx)
  } finally {
    await close()
  }
  return { createdAt: manifest.createdAt }
}

/** The key that opens the backup's credentials. The backup's own may replace a generated key, never a set one. */
function keyFor(manifest: Manifest, config: Config): string {
  if (keyFingerprint(config.secretKey) === manifest.keyFingerprint) return config.secretKey
  if (manifest.secretKey && config.secretKey === readStoredKey(config.dataDir)) return manifest.secretKey
  throw new OperatorError(
    'SECRET_KEY is wrong or missing: the credentials in this backup were encrypted with another key. ' +
      (manifest.secretKey
        ? 'Unset SECRET_KEY to use the key that the backup holds.'
        : 'Set SECRET_KEY to that of the server it came from.'),
  )
}

async function checkReplaceable({ db, config }: Context, force: boolean): Promise<void> {
  if (config.databaseUrl && (await hasOtherProcesses(db))) throw new OperatorError(STILL_RUNNING)
  if (!force && (await db.$count(projects)) > 0) {
    throw new OperatorError(
      'This database already holds data. Add --force to replace all of it with the backup.',
    )
  }
}
