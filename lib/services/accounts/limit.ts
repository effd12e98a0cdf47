import { and, eq, isNull, lt, or } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import { type AccountRow, accounts } from '@/lib/db/schema/accounts'

/** Keeps every process off an account, or off all accounts on its PDS, until a rate limit lifts. */
export async function limitAccount(
  ctx: Context,
  account: AccountRow,
  { until, wholeHost }: { until: Date; wholeHost: boolean },
): Promise<void> {
  await ctx.db
    .update(accounts)
    .set({ limitedUntil: until })
    .where(
      and(
        eq(accounts.service, account.service),
        wholeHost ? undefined : eq(accounts.did, account.did),
        or(isNull(accounts.limitedUntil), lt(accounts.limitedUntil, until)),
      ),
    )
}
