import type { Config } from '@/lib/config'
import { isKnownHistory, readMigrations } from '@/lib/db/migrate'
import { projects } from '@/lib/db/schema/projects'
import { OperatorError } from '@/lib/operator-error'
import { keyFingerprint, readStoredKey, replaceStoredKey } from '@/lib/secret-key'
import { loadBackup } from '@/lib/services/backup/load-backup'
import { type Manifest, verifyBackup } from '@/lib/services/backup/manifest'
import { resetSecretKey } from '@/lib/services/operations/reset-secret-key'
import { afterRestore } from '@/lib/services/publishing/after-restore'
import { openAlone } from './open-alone'

export interface RestoreOptions {
  force: boolean
  /** Lets a backup whose key is lost be restored, without its credentials. */
  resetSecretKey?: boolean
}

/** Loads a backup file, reads back what was due, and leaves scheduled publishing paused. */
export async function restore(
  config: Config,
  path: string,
  options: RestoreOptions,
): Promise<{ createdAt: string; keyWasReset: boolean }> {
  const manifest = await verifyBackup(path)
  if (!isKnownHistory(manifest.migrations, readMigrations())) {
    throw new OperatorError('This backup was made by a newer version of Tidings. Upgrade, then restore.')
  }
  const ownKey = keyFor(manifest, config)
  if (!ownKey && !options.resetSecretKey) throw wrongKey(manifest)
  const secretKey = ownKey ?? config.secretKey
  const { ctx, close } = await openAlone({ ...config, secretKey })
  try {
    if (!options.force && (await ctx.db.$count(projects)) > 0) {
      throw new OperatorError(
        'This database already holds data. Add --force to replace all of it with the backup.',
      )
    }
    await loadBackup(ctx, path, manifest)
    if (secretKey !== config.secretKey) replaceStoredKey(config.dataDir, secretKey)
    if (!ownKey) await resetSecretKey(ctx)
    await afterRestore(ctx)
  } finally {
    await close()
  }
  return { createdAt: manifest.createdAt, keyWasReset: !ownKey }
}

/** The key that opens the backup's credentials. The backup's own may replace a generated key, never a set one. */
function keyFor(manifest: Manifest, config: Config): string | undefined {
  if (keyFingerprint(config.secretKey) === manifest.keyFingerprint) return config.secretKey
  return config.secretKey === readStoredKey(config.dataDir) ? manifest.secretKey : undefined
}

function wrongKey(manifest: Manifest): OperatorError {
  return new OperatorError(
    'SECRET_KEY is wrong or missing: the credentials in this backup were encrypted with another key. ' +
      (manifest.secretKey
        ? 'Unset SECRET_KEY to use the key that the backup holds.'
        : 'Set SECRET_KEY to that of the server it came from. If that is lost, --reset-secret-key restores all but the credentials.'),
  )
}
