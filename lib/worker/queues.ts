import type { Context } from '@/lib/context'
import type { JobDefinition } from './job'
import { accountJobs } from './jobs/accounts'
import { alertJobs } from './jobs/alerts'
import { draftJobs } from './jobs/drafts'
import { mediaJobs } from './jobs/media'
import { webhookJobs } from './jobs/webhooks'

const definitions: JobDefinition[] = [
  ...accountJobs,
  ...alertJobs,
  ...draftJobs,
  ...mediaJobs,
  ...webhookJobs,
]

/** Every process does this, since any may add a job. */
export async function createQueues(ctx: Context): Promise<void> {
  for (const { queue, cron } of definitions) {
    const { name, ...options } = queue
    // With `short`, a schedule that nobody works leaves one job waiting, not one for each tick.
    await ctx.jobs.createQueue(name, {
      heartbeatSeconds: 10,
      notify: true,
      ...(cron && { policy: 'short' }),
      ...options,
    })
    if (cron) await ctx.jobs.schedule(name, cron, null, { missed: 'once' })
  }
}

/** Works every queue, and gives the way to stop. */
export async function workQueues(ctx: Context): Promise<() => Promise<void>> {
  const workers = await Promise.all(
    definitions.map(async ({ queue: { name }, work, run }) => {
      const id = await ctx.jobs.work<never>(name, { heartbeatRefreshSeconds: 2, ...work }, async (jobs) => {
        for (const job of jobs) {
          await run(ctx, job.data).catch((err: unknown) => {
            ctx.log.error({ err, queue: name, jobId: job.id }, 'job failed')
            // pg-boss stores what is thrown, and an error may hold credentials.
            throw new Error('See the log.')
          })
        }
      })
      return { name, id }
    }),
  )
  return async () => {
    await Promise.all(workers.map(({ name, id }) => ctx.jobs.offWork(name, { id, wait: true })))
  }
}
