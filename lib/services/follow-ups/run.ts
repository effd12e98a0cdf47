import { and, eq } from 'drizzle-orm'
import { deletePost } from '@/lib/bluesky/delete-post'
import { BlueskyError, isRefusal } from '@/lib/bluesky/errors'
import { openLogin } from '@/lib/bluesky/login'
import { postUri } from '@/lib/bluesky/records'
import type { Context } from '@/lib/context'
import { fromNow, SECOND } from '@/lib/core/durations'
import { type FollowUpSituation, nextFollowUpStep } from '@/lib/core/follow-up-step'
import { backoff } from '@/lib/core/next-step'
import { type AccountRow, accounts } from '@/lib/db/schema/accounts'
import { type FollowUpRow, followUps } from '@/lib/db/schema/follow-ups'
import { type PostRow, posts } from '@/lib/db/schema/posts'
import { type ProjectRow, projects } from '@/lib/db/schema/projects'
import { type TargetRow, targets } from '@/lib/db/schema/targets'
import { writeRepost } from '../reposts/write'
import { dueAt } from './get'

interface Work {
  followUp: FollowUpRow
  dueAt: Date
  target: TargetRow
  content: PostRow['content']
  account: AccountRow
  project: ProjectRow
}

/** Takes one leased follow-up a step further. */
export async function runFollowUp(ctx: Context, followUpId: string): Promise<void> {
  const [work] = await ctx.db
    .select({
      followUp: followUps,
      dueAt,
      target: targets,
      content: posts.content,
      account: accounts,
      project: projects,
    })
    .from(followUps)
    .innerJoin(targets, eq(targets.id, followUps.targetId))
    .innerJoin(posts, eq(posts.id, targets.postId))
    .innerJoin(accounts, eq(accounts.id, followUps.accountId))
    .innerJoin(projects, eq(projects.id, followUps.projectId))
    .where(and(eq(followUps.id, followUpId), eq(followUps.status, 'pending')))
  if (!work) return

  const step = nextFollowUpStep(situationOf(work))
  if (step.do === 'sleep')
    await update(ctx, work, {
      wakeAt: step.until === null ? null : new Date(step.until),
      error: step.reason ?? null,
    })
  else if (step.do === 'fail') await update(ctx, work, { status: 'failed', wakeAt: null, error: step.reason })
  else if (step.do === 'hold') await update(ctx, work, { status: 'held', wakeAt: null })
  else await act(ctx, work).catch((error) => recordSetback(ctx, work, error))
}

function situationOf({ followUp, dueAt, target, account, project }: Work): FollowUpSituation {
  const hasStrayWrite = target.unresolved.some((attempt) => attempt < target.attempts)
  return {
    now: Date.now(),
    kind: followUp.kind,
    dueAt: dueAt.getTime(),
    maxDelay: project.maxDelaySeconds * SECOND,
    paused: followUp.pausable && Boolean(project.pausedAt ?? account.pausedAt),
    disconnected: account.status === 'disconnected',
    target: {
      status: target.status,
      held: target.held,
      deleted: target.deletedAt !== null,
      dueAt: target.dueAt.getTime(),
    },
    strayWriteSince: hasStrayWrite ? (target.claimedAt?.getTime() ?? null) : null,
  }
}

async function act(ctx: Context, work: Work): Promise<void> {
  const { followUp, target, account, content } = work
  const startedAt = followUp.startedAt ?? new Date()
  if (!(await update(ctx, work, { startedAt }))) return

  if (followUp.kind === 'delete') await deletePost(await openLogin(ctx, account), target.recordKeys, content)
  else {
    const subject = { uri: postUri(target.did, target.recordKeys[0]), cid: String(target.cid) }
    await writeRepost(ctx, account, subject, { replaceAt: startedAt })
  }

  const doneAt = new Date()
  await ctx.db.transaction(async (tx) => {
    if (followUp.kind === 'delete')
      await tx.update(targets).set({ deletedAt: doneAt }).where(eq(targets.id, target.id))
    await tx
      .update(followUps)
      .set({ status: 'done', doneAt, wakeAt: null, error: null })
      .where(eq(followUps.id, followUp.id))
  })
}

async function recordSetback(ctx: Context, work: Work, error: unknown): Promise<void> {
  if (!(error instanceof BlueskyError)) throw error
  const { failure, message } = error
  const setbacks = work.followUp.setbacks + 1
  const wakeAt = failure.kind === 'limited' ? failure.until : fromNow(backoff(setbacks))
  await update(
    ctx,
    work,
    isRefusal(error)
      ? { status: 'failed', wakeAt: null, error: message }
      : { setbacks, wakeAt, error: message },
  )
}

/** Changes nothing if it was cancelled, held or handed to another post meanwhile. */
async function update(ctx: Context, { followUp }: Work, changes: Partial<FollowUpRow>): Promise<boolean> {
  const updated = await ctx.db
    .update(followUps)
    .set(changes)
    .where(
      and(
        eq(followUps.id, followUp.id),
        eq(followUps.status, 'pending'),
        eq(followUps.targetId, followUp.targetId),
      ),
    )
    .returning({ id: followUps.id })
  return updated.length > 0
}
