import { and, eq } from 'drizzle-orm'
import type { PgUpdateSetSource } from 'drizzle-orm/pg-core'
import type { BlueskyError } from '@/lib/bluesky/errors'
import type { Context } from '@/lib/context'
import type { TargetError } from '@/lib/contract/post'
import { backoff, targetErrors } from '@/lib/core/next-step'
import { attempts, type TargetRow, targets } from '@/lib/db/schema/targets'
import { limitAccount } from '../accounts/limit'
import type { Delivery } from './delivery'

export type TargetChanges = PgUpdateSetSource<typeof targets>

export async function updatePending(
  ctx: Context,
  target: TargetRow,
  changes: TargetChanges,
): Promise<boolean> {
  const updated = await ctx.db
    .update(targets)
    .set(changes)
    .where(and(eq(targets.id, target.id), eq(targets.status, 'pending')))
    .returning({ id: targets.id })
  return updated.length > 0
}

/** Puts off the next try, and says why. A reason that has not changed is not logged again. */
export async function defer(
  ctx: Context,
  target: TargetRow,
  until: number,
  error: TargetError,
  changes: TargetChanges = {},
): Promise<void> {
  const deferred = await updatePending(ctx, target, { ...changes, nextAttemptAt: new Date(until), error })
  if (!deferred || error.message === target.error?.message) return
  await ctx.db
    .insert(attempts)
    .values({ targetId: target.id, at: new Date(), outcome: 'waiting', message: error.message })
  ctx.log.info({ postId: target.postId, targetId: target.id, code: error.code }, error.message)
}

/** Defers with backoff. Trouble that comes ahead of the due instant never pushes a try beyond it. */
export function backOff(
  ctx: Context,
  target: TargetRow,
  error: TargetError,
  changes: TargetChanges = {},
): Promise<void> {
  const until = notBeyond(target.dueAt, Date.now() + backoff(target.setbacks))
  return defer(ctx, target, until, error, { ...changes, setbacks: target.setbacks + 1 })
}

/** For a call to the account's own PDS, whose rate limit binds its other posts too. */
export async function recordSetback(
  ctx: Context,
  { target, account }: Delivery,
  error: BlueskyError,
): Promise<void> {
  if (error.failure.kind === 'limited') await limitAccount(ctx, account, error.failure)
  await deferFor(ctx, target, error)
}

/** Defers a target after a call that did not succeed, and that a later one may make good. */
export async function deferFor(
  ctx: Context,
  target: TargetRow,
  { failure, message }: BlueskyError,
): Promise<void> {
  // The account's row now says so, and the state machine takes it from there.
  if (failure.kind === 'login_ended') return
  if (failure.kind === 'limited') {
    return defer(ctx, target, notBeyond(target.deadline, failure.until.getTime()), targetErrors.rateLimited)
  }
  return backOff(ctx, target, { code: 'unreachable', message })
}

/** Cuts a wait short at a moment that changes things, if that moment is still to come. */
function notBeyond(moment: Date, until: number): number {
  return Date.now() < moment.getTime() ? Math.min(until, moment.getTime()) : until
}
