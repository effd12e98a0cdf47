import { and, eq, gt, ne } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import type { Account } from '@/lib/contract/accounts'
import { accounts } from '@/lib/db/schema/accounts'
import type { Actor } from '../actor'
import { pageOf } from '../paging'
import { toAccount } from './get'

export async function listAccounts(
  ctx: Context,
  actor: Actor,
  { limit, cursor, includeDisconnected }: { limit: number; cursor?: string; includeDisconnected?: boolean },
): Promise<{ accounts: Account[]; nextCursor: string | null }> {
  const found = await ctx.db
    .select()
    .from(accounts)
    .where(
      and(
        eq(accounts.projectId, actor.projectId),
        includeDisconnected ? undefined : ne(accounts.status, 'disconnected'),
        cursor ? gt(accounts.id, cursor) : undefined,
      ),
    )
    .orderBy(accounts.id)
    .limit(limit + 1)
  const { items, nextCursor } = pageOf(found, limit, ({ id }) => id)
  return { accounts: items.map(toAccount), nextCursor }
}
