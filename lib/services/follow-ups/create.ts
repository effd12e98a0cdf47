import { and, eq, inArray } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import type { CreateFollowUpInput, FollowUp } from '@/lib/contract/follow-ups'
import { invalid, notFound, Problem } from '@/lib/contract/problems'
import { MINUTE } from '@/lib/core/durations'
import { newId } from '@/lib/core/ids'
import type { Transaction } from '@/lib/db/database'
import { type FollowUpRow, followUps } from '@/lib/db/schema/follow-ups'
import type { PostRow } from '@/lib/db/schema/posts'
import { type TargetRow, targets } from '@/lib/db/schema/targets'
import type { Actor } from '../actor'
import { loadAudience } from '../posts/audience'
import { lockPost } from '../posts/get'
import { findFollowUps } from './get'
import { runFollowUps } from './run-due'

const MAX_WAITING_FOR_TARGET = 50

/** What is asked for now has been tried by the time this returns. If that did not work, the worker goes on. */
export async function createFollowUp(
  ctx: Context,
  actor: Actor,
  input: CreateFollowUpInput & { postId: string },
): Promise<FollowUp[]> {
  const isNow = !input.at && !input.afterSeconds
  const ids = await ctx.db.transaction(async (tx) => {
    const post = await lockPost(tx, actor, input.postId)
    checkTime(post, input)
    const chosen = await chooseTargets(tx, post, input)
    await loadAudience(
      tx,
      actor.projectId,
      input.accountId ? [input.accountId] : chosen.map(({ accountId }) => accountId),
    )

    const stored: string[] = []
    for (const target of chosen) stored.push(await store(tx, target, input))
    return stored
  })
  if (isNow) await runFollowUps(ctx, inArray(followUps.id, ids))
  return findFollowUps(ctx, actor, inArray(followUps.id, ids), ids.length)
}

function checkTime(post: PostRow, { at, afterSeconds }: CreateFollowUpInput): void {
  if (!at && !afterSeconds && post.status === 'scheduled')
    throw new Problem(
      'not_published',
      'The post has not gone out yet. Give afterSeconds or at, or cancel the post.',
    )
  if (at && Date.parse(at) <= Math.max(post.dueAt.getTime(), Date.now() - MINUTE))
    throw invalid([
      { path: 'at', message: 'Choose a time that is in the future, and after the post goes out.' },
    ])
}

async function chooseTargets(
  tx: Transaction,
  post: PostRow,
  { kind, targetId }: CreateFollowUpInput,
): Promise<TargetRow[]> {
  const named = await tx
    .select()
    .from(targets)
    .where(and(eq(targets.postId, post.id), targetId ? eq(targets.id, targetId) : undefined))
    .orderBy(targets.position)
  if (targetId && named.length === 0) throw notFound('target', targetId)
  const standing = named.filter(({ status, deletedAt }) => status !== 'failed' && !deletedAt)
  if (standing.length === 0)
    throw new Problem('not_published', 'The post is not on Bluesky: it failed, was cancelled or was deleted.')
  return kind === 'repost' ? standing.slice(0, 1) : standing
}

/** The same request again, while the first still waits, gives the first. */
async function store(tx: Transaction, target: TargetRow, input: CreateFollowUpInput): Promise<string> {
  const { kind, accountId = target.accountId, afterSeconds = null } = input
  const isLater = Boolean(input.at || afterSeconds)
  const at = afterSeconds ? null : new Date(input.at ?? Date.now())
  const waiting = await tx
    .select()
    .from(followUps)
    .where(and(eq(followUps.targetId, target.id), eq(followUps.status, 'pending')))
  const hasSameTime = (other: FollowUpRow): boolean =>
    isLater
      ? other.afterSeconds === afterSeconds && other.at?.getTime() === at?.getTime()
      : other.at !== null && other.at <= new Date()
  const twin = waiting.find(
    (other) => other.kind === kind && other.accountId === accountId && hasSameTime(other),
  )
  if (twin) return twin.id
  if (waiting.length >= MAX_WAITING_FOR_TARGET)
    throw new Problem(
      'limit_reached',
      `At most ${MAX_WAITING_FOR_TARGET} follow-ups can wait on a post. Cancel one first.`,
    )

  const id = newId('flw')
  const pausable = kind === 'repost' && isLater
  await tx.insert(followUps).values({
    id,
    projectId: target.projectId,
    targetId: target.id,
    accountId,
    kind,
    afterSeconds,
    at,
    pausable,
    wakeAt: new Date(),
  })
  return id
}
