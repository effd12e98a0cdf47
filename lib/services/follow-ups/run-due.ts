import { and, lte, type SQL } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import { fromNow, SECOND } from '@/lib/core/durations'
import { leaseRows } from '@/lib/db/lease-rows'
import { followUps } from '@/lib/db/schema/follow-ups'
import { runFollowUp } from './run'

const BATCH = 20
/** How long a follow-up waits for a process that has died. It only saves work: each step is safe to repeat. */
const LEASE = 20 * SECOND

export async function runDueFollowUps(ctx: Context): Promise<void> {
  await runFollowUps(ctx, undefined)
}

/** Takes up those that have woken. Each batch begins at once, so a slow account delays none that is due with it. */
export async function runFollowUps(ctx: Context, which: SQL | undefined): Promise<void> {
  const running: Promise<void>[] = []
  try {
    for (let more = true; more && !ctx.stopping.aborted; ) {
      const ids = await leaseRows(ctx.db, followUps, {
        where: and(lte(followUps.wakeAt, new Date()), which),
        limit: BATCH,
        lease: { wakeAt: fromNow(LEASE) },
      })
      for (const followUpId of ids)
        running.push(
          runFollowUp(ctx, followUpId).catch((err) =>
            ctx.log.error({ err, followUpId }, 'follow-up broke off'),
          ),
        )
      more = ids.length === BATCH
    }
  } finally {
    await Promise.all(running)
  }
}
