import { setTimeout as sleep } from 'node:timers/promises'
import { and, eq } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import { MINUTE, SECOND } from '@/lib/core/durations'
import { withLock } from '@/lib/db/lock'
import { type AccountRow, accounts } from '@/lib/db/schema/accounts'
import { endLogin } from './end-login'
import { BlueskyError } from './errors'

export interface Renewal {
  service: string
  handle?: string
  /** Not yet sealed. */
  credentials: object
}

/**
 * Gets new tokens, unless another process has since `seen` was read. An OAuth refresh token works once, and a
 * second use ends the login. `refresh` gives null when Bluesky will have no more of this login.
 */
export function renewLogin(
  ctx: Context,
  seen: AccountRow,
  refresh: (account: AccountRow) => Promise<Renewal | null>,
): Promise<AccountRow> {
  return withLock(ctx.db, `login:${seen.id}`, async () => {
    const [account] = await ctx.db.select().from(accounts).where(eq(accounts.id, seen.id))
    if (account?.status !== 'connected' || account.loginKind !== seen.loginKind) {
      throw new BlueskyError({ kind: 'login_ended' }, `The login of ${seen.handle} has ended.`)
    }
    if (account.credentials !== seen.credentials) return account

    const renewal = await refresh(account)
    if (!renewal) throw await endLogin(ctx, account)
    const { service, handle = account.handle, credentials } = renewal
    const renewed = {
      service,
      handle,
      credentials: ctx.vault.seal(JSON.stringify(credentials)),
      checkedAt: new Date(),
    }
    await saveTokens(ctx, account, renewed)
    return { ...account, ...renewed }
  })
}

/** The old refresh token is spent and these exist nowhere else, so a database that is restarting is waited for. */
async function saveTokens(ctx: Context, account: AccountRow, renewed: Partial<AccountRow>): Promise<void> {
  const giveUpAt = Date.now() + 2 * MINUTE
  for (;;) {
    try {
      await ctx.db
        .update(accounts)
        .set(renewed)
        .where(and(eq(accounts.id, account.id), eq(accounts.credentials, account.credentials ?? '')))
      return
    } catch (error) {
      if (Date.now() > giveUpAt || ctx.stopping.aborted) throw error
      await sleep(SECOND / 4)
    }
  }
}
