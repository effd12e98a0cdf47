import { and, eq } from 'drizzle-orm'
import { BlueskyError } from '@/lib/bluesky/errors'
import { isOurPost, POST_COLLECTION } from '@/lib/bluesky/records'
import { type FoundRecord, readRecord } from '@/lib/bluesky/repo'
import { endpointAt } from '@/lib/bluesky/xrpc'
import type { Context } from '@/lib/context'
import { QUIET_PERIOD, targetErrors } from '@/lib/core/next-step'
import { type TargetRow, targets } from '@/lib/db/schema/targets'
import { backOff, recordSetback } from './defer'
import type { Delivery } from './delivery'
import { settle } from './settle'

/** Asks the PDS whether a write of unknown fate landed. A thread is one commit, so its first record tells. */
export async function readBack(
  ctx: Context,
  delivery: Delivery,
): Promise<'published' | 'absent' | 'changed'> {
  const { target, account, content } = delivery
  const askedAt = Date.now()
  let found: FoundRecord | null
  try {
    const address = { collection: POST_COLLECTION, rkey: target.recordKeys[0] }
    found = await ctx.courier.inLane('read', account.id, () => {
      ctx.stopping.throwIfAborted()
      return readRecord(endpointAt(ctx, account.service), target.did, address)
    })
  } catch (error) {
    if (ctx.stopping.aborted) return 'changed'
    if (!(error instanceof BlueskyError)) throw error
    const message = `It is not known whether the post arrived, as Bluesky cannot be read. ${error.message}`
    if (error.failure.kind === 'limited') await recordSetback(ctx, delivery, error)
    else await backOff(ctx, target, { code: 'unconfirmed', message })
    return 'changed'
  }

  if (found && isOurPost(found.value, content, target.preparation)) {
    const message = 'Found on Bluesky: an earlier attempt had arrived.'
    await settle(ctx, [{ target, cid: found.cid, publishedAt: creationTimeOf(found), message }])
    return 'published'
  }
  if (found) {
    // Our writes only create, so none can land while that record is there.
    await resolveAttempts(ctx, target, { verdict: targetErrors.keyTaken })
    return 'changed'
  }
  if (askedAt - (target.claimedAt?.getTime() ?? 0) < QUIET_PERIOD) return 'absent'
  await resolveAttempts(ctx, target)
  return 'changed'
}

/** The read speaks only of the attempts that were claimed before it. */
async function resolveAttempts(
  ctx: Context,
  target: TargetRow,
  changes: Partial<TargetRow> = {},
): Promise<void> {
  await ctx.db
    .update(targets)
    .set({ ...changes, unresolved: [] })
    .where(
      and(eq(targets.id, target.id), eq(targets.attempts, target.attempts), eq(targets.status, 'pending')),
    )
}

function creationTimeOf({ value }: FoundRecord): Date {
  const createdAt = Date.parse(String(value.createdAt))
  return new Date(createdAt > 0 && createdAt < Date.now() ? createdAt : Date.now())
}
