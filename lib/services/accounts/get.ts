import { and, eq } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import type { Account } from '@/lib/contract/accounts'
import { API_PATH } from '@/lib/contract/operations'
import { notFound } from '@/lib/contract/problems'
import type { Executor } from '@/lib/db/database'
import { type AccountRow, accounts } from '@/lib/db/schema/accounts'
import type { Actor } from '../actor'

/** Lists each field, so that credentials cannot slip into an answer. */
export function toAccount(row: AccountRow): Account {
  const avatarQuery = `version=${row.avatarCid}&projectId=${row.projectId}`
  return {
    id: row.id,
    did: row.did,
    handle: row.handle,
    displayName: row.displayName,
    avatarUrl: row.avatarCid && `${API_PATH}/accounts/${row.id}/avatar?${avatarQuery}`,
    service: row.service,
    status: row.status,
    loginKind: row.loginKind,
    loginExpiresAt: row.loginExpiresAt?.toISOString() ?? null,
    limitedUntil: row.limitedUntil && row.limitedUntil > new Date() ? row.limitedUntil.toISOString() : null,
    pausedAt: row.pausedAt?.toISOString() ?? null,
    defaults: row.defaults,
    createdAt: row.createdAt.toISOString(),
  }
}

export async function loadAccount(db: Executor, projectId: string, accountId: string): Promise<AccountRow> {
  const [account] = await db
    .select()
    .from(accounts)
    .where(and(eq(accounts.id, accountId), eq(accounts.projectId, projectId)))
  if (!account) throw notFound('account', accountId)
  return account
}

export async function getAccount(ctx: Context, actor: Actor, accountId: string): Promise<Account> {
  return toAccount(await loadAccount(ctx.db, actor.projectId, accountId))
}
