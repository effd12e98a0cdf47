import { sql } from 'drizzle-orm'
import { type Content, mediaIdsOf } from '@/lib/contract/content'
import { SECOND } from '@/lib/core/durations'
import { newId } from '@/lib/core/ids'
import { type Executor, rows } from '@/lib/db/database'
import { recordSet } from '@/lib/db/record-set'
import { type PostRow, posts } from '@/lib/db/schema/posts'
import { type TargetRow, targets } from '@/lib/db/schema/targets'
import { holdMedia } from '../media/hold'
import { preparationTime } from '../publishing/delivery'
import { leaseFor } from '../publishing/leases'
import { deriveRecordKeys } from './derive-keys'
import type { PostPlan } from './plan'

export interface InsertedPost {
  post: PostRow
  targets: TargetRow[]
}

/** With no reply keys to reserve and no files to hold. Other content must be inserted in a transaction. */
export function takesOneStatement(content: Content): boolean {
  return !content.replyTo && !content.thread?.length && mediaIdsOf(content).length === 0
}

/**
 * Stores posts with their targets, and gives those that were new: a key that is taken is left to its post.
 * With a courier's id, the targets are leased to it from the start.
 */
export async function insertPosts(
  tx: Executor,
  plans: PostPlan[],
  courierId?: string,
): Promise<InsertedPost[]> {
  if (plans.length === 0) return []
  const planned: InsertedPost[] = []
  for (const plan of plans) planned.push({ post: plan.post, targets: await planTargets(tx, plan, courierId) })

  const stored = await rows<{ id: string }>(
    tx,
    sql`
    with stored as (
      insert into posts select * from ${recordSet(
        posts,
        planned.map(({ post }) => post),
      )}
      on conflict (project_id, idempotency_key) do nothing returning id
    ), aimed as (
      insert into targets select * from ${recordSet(
        targets,
        planned.flatMap(({ targets }) => targets),
      )}
      where post_id in (select id from stored)
    )
    select id from stored`,
  )
  const storedIds = new Set(stored.map(({ id }) => id))
  const inserted = planned.filter(({ post }) => storedIds.has(post.id))
  await holdMedia(
    tx,
    inserted.map(({ post }) => post),
  )
  return inserted
}

async function planTargets(
  tx: Executor,
  { post, accounts }: PostPlan,
  courierId?: string,
): Promise<TargetRow[]> {
  const planned: TargetRow[] = []
  for (const [position, { id: accountId, did }] of accounts.entries()) {
    planned.push({
      id: newId('tgt'),
      postId: post.id,
      projectId: post.projectId,
      accountId,
      position,
      did,
      recordKeys: await deriveRecordKeys(tx, post, did),
      dueAt: post.dueAt,
      deadline: new Date(post.dueAt.getTime() + post.maxDelaySeconds * SECOND),
      pausable: post.publishAt !== null,
      ...UNTRIED,
      ...(courierId
        ? leaseFor(courierId)
        : { leasedBy: null, wakeAt: preparationTime(post.content, post.dueAt) }),
    })
  }
  return planned
}

const UNTRIED = {
  status: 'pending',
  cid: null,
  publishedAt: null,
  deletedAt: null,
  error: null,
  held: false,
  preparation: null,
  ready: false,
  attempts: 0,
  unresolved: [],
  claimedAt: null,
  verdict: null,
  setbacks: 0,
  nextAttemptAt: null,
} satisfies Partial<TargetRow>
