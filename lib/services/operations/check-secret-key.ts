import { sql } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import { type Executor, rows } from '@/lib/db/database'
import { installation } from '@/lib/db/schema/installation'
import { OperatorError } from '@/lib/operator-error'
import { keyFingerprint, secretKeyPath } from '@/lib/secret-key'

type Installed = Pick<Context, 'db' | 'config'>

/** That of the key that sealed the data. An empty database has none. */
export async function readKeyFingerprint(db: Executor): Promise<string | undefined> {
  const [table] = await rows<{ name: string | null }>(
    db,
    sql`select to_regclass('installation')::text as name`,
  )
  if (!table?.name) return undefined
  const [stored] = await db.select({ fingerprint: installation.keyFingerprint }).from(installation)
  return stored?.fingerprint
}

export async function hasRightKey({ db, config }: Installed): Promise<boolean> {
  const stored = await readKeyFingerprint(db)
  return stored === undefined || stored === keyFingerprint(config.secretKey)
}

/** Binds a new database to this process's key, unless another process has just bound it to its own. */
export async function bindSecretKey(ctx: Installed): Promise<void> {
  await ctx.db
    .insert(installation)
    .values({ keyFingerprint: keyFingerprint(ctx.config.secretKey) })
    .onConflictDoNothing()
  await checkSecretKey(ctx)
}

export async function checkSecretKey(ctx: Installed): Promise<void> {
  if (await hasRightKey(ctx)) return
  throw new OperatorError(
    'SECRET_KEY is wrong or missing: the credentials in this database were encrypted with another key. ' +
      `Set SECRET_KEY to that key, or put it back in ${secretKeyPath(ctx.config.dataDir)}. Your data is unchanged. ` +
      'If the key is lost for good, `tidings reset-secret-key` keeps all but the credentials.',
  )
}
