import type { Context } from '@/lib/context'
import { installation } from '@/lib/db/schema/installation'
import { OperatorError } from '@/lib/operator-error'
import { keyFingerprint, secretKeyPath } from '@/lib/secret-key'

/** Binds a new database to this process's key, and refuses to go on with any other. */
export async function checkSecretKey({ db, config }: Context): Promise<void> {
  const fingerprint = keyFingerprint(config.secretKey)
  await db.insert(installation).values({ keyFingerprint: fingerprint }).onConflictDoNothing()
  const [stored] = await db.select().from(installation)
  if (stored?.keyFingerprint === fingerprint) return
  throw new OperatorError(
    'SECRET_KEY is wrong or missing: the credentials in this database were encrypted with another key. ' +
      `Set SECRET_KEY to that key, or put it back in ${secretKeyPath(config.dataDir)}. Your data is unchanged.`,
  )
}
