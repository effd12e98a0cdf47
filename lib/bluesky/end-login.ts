import { and, eq } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import { newId } from '@/lib/core/ids'
import { type AccountRow, accounts } from '@/lib/db/schema/accounts'
import { events } from '@/lib/db/schema/events'
import { BlueskyError } from './errors'

/** Marks an account as needing reconnection, unless it was reconnected since this row was read. */
export async function endLogin(ctx: Context, account: AccountRow): Promise<BlueskyError> {
  await ctx.db.transaction(async (tx) => {
    const ended = await tx
      .update(accounts)
      .set({ status: 'needs_reconnect' })
      .where(
        and(
          eq(accounts.id, account.id),
          eq(accounts.status, 'connected'),
          eq(accounts.credentials, account.credentials ?? ''),
        ),
      )
      .returning({ id: accounts.id })
    if (ended.length === 0) return
    await tx.insert(events).values({
      id: newId('evt'),
      type: 'account.needs_reconnect',
      projectId: account.projectId,
      accountId: account.id,
    })
  })
  return new BlueskyError({ kind: 'login_ended' }, `The login of ${account.handle} has ended.`)
}
