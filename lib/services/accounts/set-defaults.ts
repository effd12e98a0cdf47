import { eq } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import type { Account, AccountDefaults } from '@/lib/contract/accounts'
import { accounts } from '@/lib/db/schema/accounts'
import type { Actor } from '../actor'
import { getAccount } from './get'

export async function setDefaults(
  ctx: Context,
  actor: Actor,
  accountId: string,
  defaults: AccountDefaults,
): Promise<Account> {
  const account = await getAccount(ctx, actor, accountId)
  await ctx.db.update(accounts).set({ defaults }).where(eq(accounts.id, accountId))
  return { ...account, defaults }
}
