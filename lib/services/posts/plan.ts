import { type Content, partsOf } from '@/lib/contract/content'
import { invalid } from '@/lib/contract/problems'
import { MINUTE } from '@/lib/core/durations'
import { newId } from '@/lib/core/ids'
import type { AccountRow } from '@/lib/db/schema/accounts'
import type { PostRow } from '@/lib/db/schema/posts'
import type { Actor } from '../actor'
import { type Audience, assertAltText, assertLoginsLast } from './audience'

/** Allows for clocks that differ, and for a request that was slow to arrive. */
const PAST_ALLOWANCE = 5 * MINUTE

export interface PostOrder {
  audience: Audience
  content: Content
  /** Null publishes now. */
  publishAt: Date | null
  idempotencyKey?: string
  fingerprint?: string
  maxDelaySeconds?: number
  sourceId?: string | null
  replaces?: string
}

/** A post that has passed every check, ready for `insertPosts`. */
export interface PostPlan {
  post: PostRow
  accounts: AccountRow[]
}

export function planPost(actor: Pick<Actor, 'projectId' | 'author'>, order: PostOrder): PostPlan {
  const { audience, content, publishAt } = order
  const now = new Date()
  const dueAt = publishAt ?? now
  if (now.getTime() - dueAt.getTime() > PAST_ALLOWANCE) {
    const message = `${dueAt.toISOString()} is in the past. Choose a later time, or leave it out to publish now.`
    throw invalid([{ path: 'publishAt', message }])
  }
  assertLoginsLast(audience, dueAt)
  assertAltText(audience, content)

  const post: PostRow = {
    id: newId('post'),
    projectId: actor.projectId,
    idempotencyKey: order.idempotencyKey ?? null,
    fingerprint: order.fingerprint ?? '',
    status: publishAt ? 'scheduled' : 'publishing',
    content,
    searchText: partsOf(content)
      .map(({ text }) => text.toLowerCase())
      .join('\n'),
    publishAt,
    dueAt,
    maxDelaySeconds: order.maxDelaySeconds ?? audience.maxDelaySeconds,
    author: actor.author,
    sourceId: order.sourceId ?? null,
    replaces: order.replaces ?? null,
    replacedBy: null,
    retriedBy: null,
    dismissed: false,
    createdAt: now,
  }
  return { post, accounts: audience.accounts }
}
