import { BlueskyError } from '@/lib/bluesky/errors'
import { type Login, openLogin } from '@/lib/bluesky/login'
import type { Context } from '@/lib/context'
import { MINUTE } from '@/lib/core/durations'
import { backOff, recordSetback, updatePending } from './defer'
import type { Delivery } from './delivery'
import { HEAD_START } from './leases'
import { type PreparationResult, prepareContent } from './prepare-content'

/** Renewing is the only way to learn that an app password was revoked. */
const CHECK_LOGIN_AFTER = 5 * MINUTE

/** Does all that can be done ahead of the due instant, so that one request is left. It writes nothing public. */
export async function prepare(ctx: Context, delivery: Delivery): Promise<void> {
  const { target } = delivery
  let result: PreparationResult
  try {
    result = await prepareContent(ctx, await freshLogin(ctx, delivery), delivery)
  } catch (error) {
    if (ctx.stopping.aborted) return
    if (!(error instanceof BlueskyError)) throw error
    return recordSetback(ctx, delivery, error)
  }

  const { preparation } = result
  const clear = { preparation, error: null, nextAttemptAt: null }
  if (result.state === 'ready') {
    await updatePending(ctx, target, { ...clear, ready: true, setbacks: target.attempts })
  } else if (result.state === 'working') {
    await updatePending(ctx, target, { ...clear, nextAttemptAt: result.askAgainAt })
  } else if (Date.now() < target.dueAt.getTime()) {
    await backOff(ctx, target, result.error, { preparation })
  } else {
    await updatePending(ctx, target, { preparation, verdict: result.error })
  }
}

async function freshLogin(ctx: Context, { target, account }: Delivery): Promise<Login> {
  const login = await openLogin(ctx, account)
  const timeToSpare = target.dueAt.getTime() - Date.now() > HEAD_START
  const unchecked = Date.now() - account.checkedAt.getTime() > CHECK_LOGIN_AFTER
  if (login.isFresh() && !(timeToSpare && unchecked)) return login
  await ctx.courier.inLane('login', account.id, () => {
    ctx.stopping.throwIfAborted()
    return login.renew()
  })
  return login
}
