import type { Context } from '@/lib/context'
import type { TargetStatus } from '@/lib/contract/post'
import { SECOND } from '@/lib/core/durations'
import { runDueFollowUps } from '@/lib/services/follow-ups/run-due'
import { recordSchedulerRun } from '@/lib/services/operations/heartbeat'
import { publishDue } from '@/lib/services/publishing/publish-due'
import { advanceDueSeries } from '@/lib/services/series/advance-due'
import { createSender } from '@/lib/services/webhooks/sender'
import { passOnAllEvents } from './pass-on-events'
import { workQueues } from './queues'

/** New work is taken for this long, which leaves time to finish it before cron calls again. */
const TIME_BUDGET = 40 * SECOND
/** Webhooks and jobs get this much even when posts have used up the rest. */
const LEAST_TIME = 5 * SECOND

/** All that a worker would do now, for the scheduler route. Runs may overlap with each other and with workers. */
export async function runOnce(ctx: Context): Promise<Record<TargetStatus, number> & { jobs: number }> {
  const takeUntil = Date.now() + TIME_BUDGET
  await recordSchedulerRun(ctx)
  await advanceDueSeries(ctx)
  const targets = await publishDue(ctx, takeUntil)
  await runDueFollowUps(ctx)
  await passOnAllEvents(ctx)

  const timeLeft = Math.max(takeUntil - Date.now(), LEAST_TIME)
  const sender = createSender(ctx, Date.now() + timeLeft)
  await sender.takeUpDue()
  const [jobs] = await Promise.all([runJobs(ctx, timeLeft), sender.drain()])
  return { ...targets, jobs }
}

async function runJobs(ctx: Context, timeoutMs: number): Promise<number> {
  const stopQueues = await workQueues(ctx)
  try {
    return (await ctx.jobs.drain({ timeoutSeconds: timeoutMs / SECOND })).processed
  } finally {
    await stopQueues()
  }
}
