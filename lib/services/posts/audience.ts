import { and, eq, sql } from 'drizzle-orm'
import { type Content, partsOf } from '@/lib/contract/content'
import { type FieldError, invalid } from '@/lib/contract/problems'
import { partPath } from '@/lib/core/content-rules'
import { builtOnce } from '@/lib/db/built-once'
import type { Executor } from '@/lib/db/database'
import { type AccountRow, accounts } from '@/lib/db/schema/accounts'
import { projects } from '@/lib/db/schema/projects'

/** The accounts that a post goes to, and their project's lateness limit. */
export interface Audience {
  accounts: AccountRow[]
  maxDelaySeconds: number
}

const audienceQuery = builtOnce((db) =>
  db
    .select({ account: accounts, maxDelaySeconds: projects.maxDelaySeconds })
    .from(accounts)
    .innerJoin(projects, eq(projects.id, accounts.projectId))
    .where(
      and(
        eq(accounts.projectId, sql.placeholder('projectId')),
        sql`${accounts.id} = any(${sql.placeholder('accountIds')})`,
      ),
    ),
)

export async function loadAudience(db: Executor, projectId: string, accountIds: string[]): Promise<Audience> {
  const found = await audienceQuery(db).execute({ projectId, accountIds })
  const chosen = accountIds.map((id, index) => {
    const path = `accountIds.${index}`
    const account = found.find(({ account }) => account.id === id)?.account
    if (!account)
      throw invalid(
        [{ path, message: `This project has no account with the id ${id}. GET /accounts lists the ids.` }],
        'not_found',
      )
    if (account.status !== 'disconnected') return account
    throw invalid(
      [{ path, message: `${account.handle} was disconnected. Connect it again first.` }],
      'account_disconnected',
    )
  })
  return { accounts: chosen, maxDelaySeconds: found[0]?.maxDelaySeconds ?? 0 }
}

export function assertLoginsLast({ accounts }: Audience, dueAt: Date): void {
  const ending = accounts.find(({ loginExpiresAt }) => loginExpiresAt && loginExpiresAt < dueAt)
  if (!ending?.loginExpiresAt) return
  const message =
    `The OAuth login of ${ending.handle} ends on ${ending.loginExpiresAt.toISOString().slice(0, 10)}, before this is due. ` +
    'Reconnect the account with an app password, which does not end, or choose an earlier time.'
  throw invalid([{ path: 'publishAt', message }], 'login_expires_first')
}

export function assertAltText({ accounts }: Audience, content: Content): void {
  const strict = accounts.find(({ defaults }) => defaults.requireAltText)
  if (!strict) return
  const errors = partsOf(content).flatMap(({ media = [] }, part) =>
    media.flatMap(({ alt }, index): FieldError[] => {
      const path = partPath(part, `media.${index}.alt`)
      return alt.trim() ? [] : [{ path, message: `${strict.handle} requires alt text.` }]
    }),
  )
  if (errors.length > 0) throw invalid(errors)
}
