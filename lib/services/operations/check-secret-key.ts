import type { Context } from '@/lib/context'
import { installation } from '@/lib/db/schema/installation'
import { OperatorError } from '@/lib/operator-error'
import { keyFingerprint, secretKeyPath } from '@/lib/secret-key'

/** Whether this process's key opens the data. A new database is bound to it. */
export async function hasRightKey({ db, config }: Context): Promise<boolean> {
  const fingerprint = keyFingerprint(config.secretKey)
  await db.insert(installation).values({ keyFingerprint: fingerprint }).onConflictDoNothing()
  const [stored] = await db.select().from(installation)
  return stored?.keyFingerprint === fingerprint
}

export async function checkSecretKey(ctx: Context): Promise<void> {
  if (await hasRightKey(ctx)) return
  throw new OperatorError(
    'SECRET_KEY is wrong or missing: the credentials in this database were encrypted with another key. ' +
      `Set SECRET_KEY to that key, or put it back in ${secretKeyPath(ctx.config.dataDir)}. Your data is unchanged. ` +
      'If the key is lost for good, `tidings reset-secret-key` keeps all but the credentials.',
  )
}
