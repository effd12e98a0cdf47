import { repeat } from '@/lib/async/repeat'
import type { Context } from '@/lib/context'
import { SECOND } from '@/lib/core/durations'
import { startHeartbeat } from '@/lib/services/operations/heartbeat'
import { takeUpAllDue } from '@/lib/services/publishing/publish-due'
import { advanceDueSeries } from '@/lib/services/series/advance-due'
import { createSender } from '@/lib/services/webhooks/sender'
import { startFollowUps } from './follow-ups'
import { passOnAllEvents } from './pass-on-events'
import { workQueues } from './queues'

export { createQueues } from './queues'

/** Work whose own rows say when it is due. A target's head start is far longer than its poll. */
const polls = [
  { name: 'Taking up due posts', every: SECOND / 4, run: takeUpAllDue },
  { name: 'Passing on events', every: SECOND / 4, run: passOnAllEvents },
  { name: 'Advancing series', every: SECOND, run: advanceDueSeries },
]

export async function startWorker(ctx: Context): Promise<{ stop(): Promise<void> }> {
  const sender = createSender(ctx)
  const stops = [
    (await startHeartbeat(ctx)).stop,
    await workQueues(ctx),
    startFollowUps(ctx),
    repeat(ctx.log, 'Sending webhooks', SECOND / 4, sender.takeUpDue),
    ...polls.map(({ name, every, run }) => repeat(ctx.log, name, every, () => run(ctx))),
  ]
  return {
    async stop() {
      await Promise.all(stops.map((stop) => stop()))
      await sender.drain()
    },
  }
}
