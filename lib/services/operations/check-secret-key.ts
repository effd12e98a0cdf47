import { createHmac } from 'node:crypto'
import type { Context } from '@/lib/context'
import { installation } from '@/lib/db/schema/installation'
import { OperatorError } from '@/lib/operator-error'
import { secretKeyPath } from '@/lib/secret-key'

export function keyFingerprint(secretKey: string): string {
  return createHmac('sha256', secretKey).update('tidings key fingerprint').digest('base64url')
}

/** Binds a new database to this process's key, and refuses to go on with any other. */
export async function checkSecretKey({ db, config }: Pick<Context, 'db' | 'config'>): Promise<void> {
  const fingerprint = keyFingerprint(config.secretKey)
  await db.insert(installation).values({ keyFingerprint: fingerprint }).onConflictDoNothing()
  const [stored] = await db.select().from(installation)
  if (stored?.keyFingerprint === fingerprint) return
  throw new OperatorError(
    'SECRET_KEY is wrong or missing: the credentials in this database were encrypted with another key. ' +
      `Set SECRET_KEY to that key, or put it back in ${secretKeyPath(config.dataDir)}. Your data is unchanged.`,
  )
}
