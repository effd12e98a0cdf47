import { and, eq, isNull, lt, or } from 'drizzle-orm'
import pLimit from 'p-limit'
import { BlueskyError } from '@/lib/bluesky/errors'
import { openLogin } from '@/lib/bluesky/login'
import type { Context } from '@/lib/context'
import { fromNow, HOUR } from '@/lib/core/durations'
import { type AccountRow, accounts } from '@/lib/db/schema/accounts'
import { refreshProfile } from './refresh-profile'

const CHECK_EVERY = HOUR
const AT_ONCE = 4

/** Renews logins that have lain unused, which keeps them alive and finds a dead one before a post needs it. */
export async function checkLogins(ctx: Context): Promise<void> {
  const unchecked = await ctx.db
    .select()
    .from(accounts)
    .where(
      and(
        eq(accounts.status, 'connected'),
        lt(accounts.checkedAt, fromNow(-CHECK_EVERY)),
        or(isNull(accounts.limitedUntil), lt(accounts.limitedUntil, new Date())),
      ),
    )
  await pLimit(AT_ONCE).map(unchecked, (account) => checkLogin(ctx, account))
}

async function checkLogin(ctx: Context, account: AccountRow): Promise<void> {
  if (ctx.stopping.aborted) return
  try {
    const login = await openLogin(ctx, account)
    await login.renew()
    await refreshProfile(ctx, { ...account, service: login.service })
  } catch (err) {
    if (!(err instanceof BlueskyError)) throw err
    ctx.log.warn({ err, accountId: account.id }, 'could not renew the login')
  }
}
