import { eq } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import { accounts } from '@/lib/db/schema/accounts'
import type { Actor } from '../actor'

/** By account id, disconnected accounts included. */
export async function loadHandles(ctx: Context, actor: Actor): Promise<Map<string, string>> {
  const found = await ctx.db
    .select({ id: accounts.id, handle: accounts.handle })
    .from(accounts)
    .where(eq(accounts.projectId, actor.projectId))
  return new Map(found.map(({ id, handle }) => [id, handle]))
}
