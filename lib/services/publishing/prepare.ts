import { and, eq } from 'drizzle-orm'
import { BlueskyError } from '@/lib/bluesky/errors'
import { type Login, openLogin } from '@/lib/bluesky/login'
import { isSpent, type Preparation, resumePreparation } from '@/lib/bluesky/preparation'
import type { Context } from '@/lib/context'
import { MINUTE } from '@/lib/core/durations'
import { type TargetRow, targets } from '@/lib/db/schema/targets'
import { backOff, deferFor, recordSetback, type TargetChanges, updatePending } from './defer'
import type { Delivery } from './delivery'
import { HEAD_START } from './leases'
import { prepareContent } from './prepare-content'

/** Renewing is the only way to learn that an app password was revoked. */
const CHECK_LOGIN_AFTER = 5 * MINUTE

/** Does all that can be done ahead of the due instant, so that one request is left. It writes nothing public. */
export async function prepare(ctx: Context, delivery: Delivery): Promise<void> {
  const { target } = delivery
  if (isSpent(target.preparation, target.attempts)) {
    await updatePending(ctx, target, { ready: false, preparation: resumePreparation({ redone: true }) })
    return
  }
  const login = await freshLogin(ctx, delivery)
  if (!login) return

  const preparation = resumePreparation(target.preparation)
  const save = (changes: TargetChanges = {}): Promise<void> => saveProgress(ctx, target, preparation, changes)
  try {
    const result = await prepareContent(ctx, login, delivery, preparation)
    if (result.state === 'ready')
      return await save({ ready: true, setbacks: target.attempts, error: null, nextAttemptAt: null })
    if (result.state === 'working') return await save({ error: null, nextAttemptAt: result.askAgainAt })
    if (Date.now() >= target.dueAt.getTime()) return await save({ verdict: result.error })
    await save()
    await backOff(ctx, target, result.error)
  } catch (error) {
    await save()
    if (ctx.stopping.aborted) return
    if (!(error instanceof BlueskyError)) throw error
    // A limit met here is another server's, or is on uploads alone, so the account's other posts go on.
    await deferFor(ctx, target, error)
  }
}

/** A process that lost its lease may finish late, and must not undo what another has completed. */
async function saveProgress(
  ctx: Context,
  target: TargetRow,
  preparation: Preparation,
  changes: TargetChanges,
): Promise<void> {
  await ctx.db
    .update(targets)
    .set({ preparation, ...changes })
    .where(and(eq(targets.id, target.id), eq(targets.status, 'pending'), eq(targets.ready, false)))
}

/** Null if the login cannot be used now. The target has then been deferred. */
async function freshLogin(ctx: Context, delivery: Delivery): Promise<Login | null> {
  const { target, account } = delivery
  const login = await openLogin(ctx, account)
  const timeToSpare = target.dueAt.getTime() - Date.now() > HEAD_START
  const unchecked = Date.now() - account.checkedAt.getTime() > CHECK_LOGIN_AFTER
  if (login.isFresh() && !(timeToSpare && unchecked)) return login
  try {
    await ctx.courier.inLane('login', account.id, () => {
      ctx.stopping.throwIfAborted()
      return login.renew()
    })
    return login
  } catch (error) {
    if (ctx.stopping.aborted) return null
    if (!(error instanceof BlueskyError)) throw error
    if (login.isFresh() && error.failure.kind !== 'login_ended') return login
    await recordSetback(ctx, delivery, error)
    return null
  }
}
