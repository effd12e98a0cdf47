import { and, eq } from 'drizzle-orm'
import { batchesOf, paced } from '@/lib/async/pacing'
import type { Context } from '@/lib/context'
import type { Account } from '@/lib/contract/accounts'
import { targetErrors } from '@/lib/core/next-step'
import { accounts } from '@/lib/db/schema/accounts'
import { nothingUnresolved, targets } from '@/lib/db/schema/targets'
import type { Actor } from '../actor'
import { settle } from '../publishing/settle'
import { getAccount, loadAccount } from './get'

const BATCH = 25

/** The row stays, for the history of its posts. A target that may have been sent is left to the publisher. */
export async function disconnectAccount(ctx: Context, actor: Actor, accountId: string): Promise<Account> {
  const account = await loadAccount(ctx.db, actor.projectId, accountId)
  await ctx.db
    .update(accounts)
    .set({ status: 'disconnected', credentials: null, loginExpiresAt: null })
    .where(eq(accounts.id, accountId))

  const waiting = await ctx.db
    .select({ id: targets.id, postId: targets.postId })
    .from(targets)
    .where(and(eq(targets.accountId, accountId), eq(targets.status, 'pending'), nothingUnresolved))
  for await (const batch of paced(batchesOf(waiting, BATCH))) {
    await settle(
      ctx,
      batch.map((target) => ({ target, error: targetErrors.disconnected })),
    )
  }
  if (account.loginKind === 'oauth' && account.credentials) {
    const { revokeOAuthLogin } = await import('@/lib/bluesky/oauth/login')
    await revokeOAuthLogin(ctx, account)
  }
  return getAccount(ctx, actor, accountId)
}
