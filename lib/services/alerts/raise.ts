import { and, between, eq } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import { DAY } from '@/lib/core/durations'
import { excerpt } from '@/lib/core/excerpt'
import type { Executor, Transaction } from '@/lib/db/database'
import { accounts } from '@/lib/db/schema/accounts'
import { alerts, type NewAlert } from '@/lib/db/schema/alerts'
import type { EventRow } from '@/lib/db/schema/events'
import type { SeriesRow } from '@/lib/db/schema/series'
import type { LoadedEvent } from '../events/load'
import { lookAgainSoon } from './queue'

const LOGIN_WARNING_MS = 3 * DAY
const EXCERPT_LENGTH = 80
const ACCOUNTS_PAGE = '/settings/accounts'

export function isAlarming(ctx: Context, { type }: Pick<EventRow, 'type'>): boolean {
  return ctx.config.smtpUrl !== undefined && (type === 'target.failed' || type === 'account.needs_reconnect')
}

export async function raiseEventAlerts(ctx: Context, tx: Transaction, events: LoadedEvent[]): Promise<void> {
  const raised = ctx.config.smtpUrl ? events.flatMap(toAlert) : []
  if (raised.length === 0) return
  await store(tx, raised)
  await lookAgainSoon(ctx, tx)
}

function toAlert({ eventId: id, event }: LoadedEvent): NewAlert[] {
  const { projectId } = event
  if (event.type === 'account.needs_reconnect') {
    const { account } = event.data
    const text = `${account.handle}: its posts wait until you reconnect it.`
    return [{ id, projectId, kind: 'login_ended', cause: `ended ${account.id}`, text, path: ACCOUNTS_PAGE }]
  }
  if (event.type !== 'target.failed') return []
  const { post, target, account } = event.data
  if (!target.error || target.error.code === 'cancelled') return []
  const { code, message } = target.error
  const text = `${account.handle}: “${excerpt(post.text, EXCERPT_LENGTH)}”. ${message}`
  return [
    {
      id,
      projectId,
      kind: code === 'missed' ? 'missed' : 'failed',
      cause: code,
      text,
      path: `/posts/${post.id}`,
    },
  ]
}

/** Warns once of each login that is near its end. */
export async function raiseLoginAlerts(ctx: Context): Promise<void> {
  const now = new Date()
  const ending = await ctx.db
    .select({
      id: accounts.id,
      projectId: accounts.projectId,
      handle: accounts.handle,
      at: accounts.loginExpiresAt,
    })
    .from(accounts)
    .where(
      and(
        eq(accounts.status, 'connected'),
        between(accounts.loginExpiresAt, now, new Date(+now + LOGIN_WARNING_MS)),
      ),
    )
  if (ending.length === 0) return
  await store(
    ctx.db,
    ending.map(({ id, projectId, handle, at }) => ({
      id: `ending ${id} ${at?.getTime()}`,
      projectId,
      kind: 'login_ending',
      cause: `ending ${id}`,
      text: `${handle}: its login ends on ${at?.toUTCString()}. Reconnect it before then.`,
      path: ACCOUNTS_PAGE,
    })),
  )
}

/** Tells once of each place at which a series is stuck. */
export async function raiseSeriesAlert(ctx: Context, tx: Transaction, row: SeriesRow): Promise<void> {
  if (!ctx.config.smtpUrl) return
  const { id, projectId, plannedThrough, content, error } = row
  const text = `“${excerpt(content.text, EXCERPT_LENGTH)}” cannot schedule its next post. ${error}`
  await store(tx, [
    {
      id: `stuck ${id} ${plannedThrough.getTime()}`,
      projectId,
      kind: 'series_stuck',
      cause: `stuck ${id}`,
      text,
      path: '/series',
    },
  ])
  await lookAgainSoon(ctx, tx)
}

async function store(db: Executor, raised: NewAlert[]): Promise<void> {
  await db.insert(alerts).values(raised).onConflictDoNothing()
}
