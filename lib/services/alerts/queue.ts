import type { Context } from '@/lib/context'
import type { Executor } from '@/lib/db/database'
import { jobsIn } from '@/lib/db/jobs'

export const ALERT_QUEUE = 'send-alerts'

const RECHECK_SECONDS = 5

/** The queue holds at most one waiting job, so asking often costs nothing. */
export async function lookAgainSoon(ctx: Context, db: Executor): Promise<void> {
  await ctx.jobs.send(ALERT_QUEUE, null, { startAfter: RECHECK_SECONDS, db: jobsIn(db) })
}
