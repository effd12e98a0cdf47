import { sql } from 'drizzle-orm'
import { BlueskyError, isRefusal } from '@/lib/bluesky/errors'
import { type Login, openLogin } from '@/lib/bluesky/login'
import { resumePreparation } from '@/lib/bluesky/preparation'
import { buildRecords } from '@/lib/bluesky/records'
import { createRecords } from '@/lib/bluesky/repo'
import type { Context } from '@/lib/context'
import { CLAIM_LIFETIME } from '@/lib/core/next-step'
import { targets } from '@/lib/db/schema/targets'
import { type Claim, claim } from './claim'
import { backOff, recordSetback, updatePending } from './defer'
import type { Delivery } from './delivery'
import { settle } from './settle'

/** With this many targets under way, they settle in batches, which leaves the database to the claims. */
const BURST = 20

/** One attempt: claim, send one request, and record what its answer proves. */
export async function write(ctx: Context, delivery: Delivery): Promise<'published' | 'changed'> {
  const { target, account } = delivery
  const cid = await ctx.courier.inLane('write', account.id, () => claimAndSend(ctx, delivery))
  if (!cid) return 'changed'
  const settlement = { target, cid, publishedAt: new Date(), message: 'Published.' }
  if (ctx.courier.load < BURST) await settle(ctx, [settlement])
  else await ctx.courier.settlements.add(settlement, (batch) => settle(ctx, batch))
  return 'published'
}

async function claimAndSend(ctx: Context, delivery: Delivery): Promise<string | null> {
  if (ctx.stopping.aborted) return null
  const { target, account, content } = delivery
  const login = await openLogin(ctx, account)
  const records = await buildRecords({
    did: target.did,
    recordKeys: target.recordKeys,
    content,
    preparation: target.preparation ?? {},
    createdAt: new Date(),
  })
  const claimed = await claim(ctx.db, target)
  if (!claimed) return null
  try {
    return await createRecords(login, records, claimed.at.getTime() + CLAIM_LIFETIME)
  } catch (error) {
    if (!(error instanceof BlueskyError)) throw error
    await recordFailedWrite(ctx, delivery, login, claimed, error)
    return null
  }
}

async function recordFailedWrite(
  ctx: Context,
  delivery: Delivery,
  login: Login,
  { attempt }: Claim,
  error: BlueskyError,
): Promise<void> {
  const { target } = delivery
  if (error.failure.kind === 'unknown' || isRefusal(error, 'InvalidSwap')) {
    const message = `Attempt ${attempt} may or may not have arrived, so Tidings will look. ${error.message}`
    return backOff(ctx, target, { code: 'unconfirmed', message })
  }

  // Any other answer proves that this attempt wrote nothing. It proves nothing of other attempts.
  const unresolved = sql`array_remove(${targets.unresolved}, ${attempt})`
  if (isRefusal(error, 'BlobNotFound')) {
    const message = 'Bluesky no longer had the media, so it is uploaded again.'
    return backOff(
      ctx,
      target,
      { code: 'unreachable', message },
      { unresolved, ready: false, preparation: resumePreparation({ redone: true }) },
    )
  }
  if (error.failure.kind === 'refused') {
    await updatePending(ctx, target, { unresolved, verdict: { code: 'rejected', message: error.message } })
    return
  }
  await updatePending(ctx, target, { unresolved })
  if (error.failure.kind === 'token_expired') return renewAndRetry(ctx, delivery, login)
  return recordSetback(ctx, delivery, error)
}

async function renewAndRetry(ctx: Context, delivery: Delivery, login: Login): Promise<void> {
  const { target } = delivery
  try {
    await login.renew()
  } catch (error) {
    if (!(error instanceof BlueskyError)) throw error
    return recordSetback(ctx, delivery, error)
  }
  // The first expiry is routine. Another one suggests that new tokens do not help.
  if (target.attempts > 0)
    await backOff(ctx, target, { code: 'unreachable', message: 'The login had to be renewed.' })
}
