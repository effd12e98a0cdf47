import type { Context } from '@/lib/context'
import { jobs } from './jobs'

/** Every process does this, since any may add a job. */
export async function createQueues(ctx: Context): Promise<void> {
  for (const { queue, cron } of jobs) {
    const { name, ...options } = queue
    // With `short`, a schedule that nobody works leaves one job waiting, not one for each tick.
    await ctx.jobs.createQueue(name, { heartbeatSeconds: 10, policy: 'short', ...options })
    await ctx.jobs.schedule(name, cron, null, { missed: 'once' })
  }
}

/** Works every queue, and gives the way to stop. */
export async function workQueues(ctx: Context): Promise<() => Promise<void>> {
  const workers = await Promise.all(
    jobs.map(async ({ queue: { name }, pollSeconds = 30, run }) => {
      const id = await ctx.jobs.work(name, { pollingIntervalSeconds: pollSeconds }, () =>
        run(ctx).catch((err: unknown) => {
          ctx.log.error({ err, queue: name }, 'job failed')
          // pg-boss stores what is thrown, and an error may hold credentials.
          throw new Error('See the log.')
        }),
      )
      return { name, id }
    }),
  )
  return async () => {
    await Promise.all(workers.map(({ name, id }) => ctx.jobs.offWork(name, { id, wait: true })))
  }
}
