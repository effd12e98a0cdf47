import type { Context } from '@/lib/context'
import { repeat } from '@/lib/repeat'
import { startHeartbeat } from '@/lib/services/operations/heartbeat'
import { takeUpAllDue } from '@/lib/services/publishing/publish-due'
import { passOnAllEvents } from './pass-on-events'
import { workQueues } from './queues'

export { createQueues } from './queues'

/** Well inside a target's head start, so polling adds nothing to lateness. */
const POLL_EVERY = 250

export async function startWorker(ctx: Context): Promise<{ stop(): Promise<void> }> {
  const heartbeat = await startHeartbeat(ctx)
  const stopQueues = await workQueues(ctx)
  const stopPublishing = repeat(ctx.log, 'taking up due posts', POLL_EVERY, () => takeUpAllDue(ctx))
  const stopEvents = repeat(ctx.log, 'passing on events', POLL_EVERY, () => passOnAllEvents(ctx))
  return {
    async stop() {
      await Promise.all([stopPublishing(), stopEvents(), stopQueues(), heartbeat.stop()])
    },
  }
}
