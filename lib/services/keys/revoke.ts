import { and, eq } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import { notFound } from '@/lib/contract/problems'
import { apiKeys } from '@/lib/db/schema/projects'
import type { Actor } from '../actor'

export async function revokeKey(ctx: Context, actor: Actor, keyId: string): Promise<void> {
  const revoked = await ctx.db
    .delete(apiKeys)
    .where(and(eq(apiKeys.id, keyId), eq(apiKeys.projectId, actor.projectId)))
    .returning({ id: apiKeys.id })
  if (revoked.length === 0) throw notFound('API key', keyId)
}
