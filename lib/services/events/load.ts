import { inArray, sql } from 'drizzle-orm'
import type { WebhookEvent } from '@/lib/contract/webhook-events'
import type { Transaction } from '@/lib/db/database'
import { accounts } from '@/lib/db/schema/accounts'
import type { EventRow } from '@/lib/db/schema/events'
import { posts } from '@/lib/db/schema/posts'
import { targets } from '@/lib/db/schema/targets'
import { toTarget } from '../posts/present'

export interface LoadedEvent {
  eventId: string
  event: WebhookEvent
}

/** Fills in what each row of the outbox refers to, with three queries for the whole batch. */
export async function loadEvents(tx: Transaction, rows: EventRow[]): Promise<LoadedEvent[]> {
  const idsOf = (field: 'postId' | 'targetId' | 'accountId'): string[] =>
    rows.flatMap((row) => row[field] ?? [])
  const { id, idempotencyKey, status, publishAt, replacedBy } = posts
  const postRows = await tx
    .select({
      id,
      idempotencyKey,
      status,
      text: sql<string>`${posts.content} ->> 'text'`,
      publishAt,
      replacedBy,
    })
    .from(posts)
    .where(inArray(id, idsOf('postId')))
  const targetRows = await tx
    .select()
    .from(targets)
    .where(inArray(targets.id, idsOf('targetId')))
  const accountRows = await tx
    .select({ id: accounts.id, did: accounts.did, handle: accounts.handle })
    .from(accounts)
    .where(inArray(accounts.id, idsOf('accountId')))

  const postOf = lookUp(
    postRows.map((post) => ({ ...post, publishAt: post.publishAt?.toISOString() ?? null })),
  )
  const targetOf = lookUp(targetRows.map(toTarget))
  const accountOf = lookUp(accountRows)

  const toEvent = ({ type, projectId, postId, targetId, accountId, createdAt }: EventRow): WebhookEvent => {
    const envelope = { timestamp: createdAt.toISOString(), projectId }
    if (type === 'post.cancelled') return { type, ...envelope, data: { post: postOf(postId) } }
    if (type === 'account.needs_reconnect')
      return { type, ...envelope, data: { account: accountOf(accountId) } }
    return {
      type,
      ...envelope,
      data: { post: postOf(postId), target: targetOf(targetId), account: accountOf(accountId) },
    }
  }
  return rows.map((row) => ({ eventId: row.id, event: toEvent(row) }))
}

/** Posts, targets and accounts are never deleted, so each id is found. */
function lookUp<Row extends { id: string }>(rows: Row[]): (id: string | null) => Row {
  const byId = new Map<string | null, Row>(rows.map((row) => [row.id, row]))
  return (id) => {
    const row = byId.get(id)
    if (!row) throw new Error(`An event refers to ${id}, which does not exist.`)
    return row
  }
}
