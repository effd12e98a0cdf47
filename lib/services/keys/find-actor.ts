import { eq, sql } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import { fromNow, MINUTE } from '@/lib/core/durations'
import { builtOnce } from '@/lib/db/built-once'
import { apiKeys } from '@/lib/db/schema/projects'
import { hashToken } from '@/lib/tokens'
import type { Actor } from '../actor'

const keyQuery = builtOnce((db) =>
  db
    .select()
    .from(apiKeys)
    .where(eq(apiKeys.hash, sql.placeholder('hash'))),
)

/** Read on every call and never cached, so that revoking a key takes effect at once in every process. */
export async function findKeyActor(ctx: Context, secret: string): Promise<Actor | null> {
  const [key] = await keyQuery(ctx.db).execute({ hash: hashToken(secret) })
  if (!key) return null
  if (!key.lastUsedAt || key.lastUsedAt < fromNow(-MINUTE)) {
    await ctx.db
      .update(apiKeys)
      .set({ lastUsedAt: new Date() })
      .where(eq(apiKeys.id, key.id))
      .catch((err: unknown) => ctx.log.warn({ err }, 'could not note the use of a key'))
  }
  return {
    projectId: key.projectId,
    access: key.readOnly ? 'read' : 'manage',
    author: { kind: 'key', id: key.id, name: key.name },
  }
}
