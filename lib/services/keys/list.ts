import { and, eq, gt } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import type { ApiKey } from '@/lib/contract/keys'
import { type ApiKeyRow, apiKeys } from '@/lib/db/schema/projects'
import type { Actor } from '../actor'
import { pageOf } from '../paging'

export function toApiKey({ id, name, hint, readOnly, createdAt, lastUsedAt }: ApiKeyRow): ApiKey {
  return {
    id,
    name,
    hint,
    readOnly,
    createdAt: createdAt.toISOString(),
    lastUsedAt: lastUsedAt?.toISOString() ?? null,
  }
}

export async function listKeys(
  ctx: Context,
  actor: Actor,
  { limit, cursor }: { limit: number; cursor?: string },
): Promise<{ keys: ApiKey[]; nextCursor: string | null }> {
  const found = await ctx.db
    .select()
    .from(apiKeys)
    .where(and(eq(apiKeys.projectId, actor.projectId), cursor ? gt(apiKeys.id, cursor) : undefined))
    .orderBy(apiKeys.id)
    .limit(limit + 1)
  const { items, nextCursor } = pageOf(found, limit, ({ id }) => id)
  return { keys: items.map(toApiKey), nextCursor }
}
