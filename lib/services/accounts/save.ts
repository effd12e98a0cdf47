import { and, eq } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import type { Account } from '@/lib/contract/accounts'
import { newId } from '@/lib/core/ids'
import { type AccountRow, accounts } from '@/lib/db/schema/accounts'
import { targets } from '@/lib/db/schema/targets'
import { isInTrouble } from '../posts/filters'
import { loadAccount, toAccount } from './get'
import { refreshProfile } from './refresh-profile'

type NewLogin = Pick<
  AccountRow,
  'did' | 'handle' | 'service' | 'loginKind' | 'credentials' | 'loginExpiresAt'
>

export interface SavedAccount {
  account: Account
  created: boolean
}

/** Stores a login. A DID that the project knows keeps its id, and the posts that waited for it go on. */
export async function saveAccount(ctx: Context, projectId: string, login: NewLogin): Promise<SavedAccount> {
  const newAccountId = newId('acc')
  const connected = { ...login, status: 'connected' as const, checkedAt: new Date() }
  const [saved] = await ctx.db
    .insert(accounts)
    .values({ id: newAccountId, projectId, ...connected })
    .onConflictDoUpdate({ target: [accounts.projectId, accounts.did], set: connected })
    .returning()
  if (!saved) throw new Error('The account was not saved.')

  await ctx.db
    .update(targets)
    .set({ wakeAt: new Date(), nextAttemptAt: null, error: null })
    .where(
      and(
        eq(targets.projectId, projectId),
        eq(targets.accountId, saved.id),
        isInTrouble,
        eq(targets.held, false),
      ),
    )
  await refreshProfile(ctx, saved)
  return {
    account: toAccount(await loadAccount(ctx.db, projectId, saved.id)),
    created: saved.id === newAccountId,
  }
}
