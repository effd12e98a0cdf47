import { repeat } from '@/lib/async/repeat'
import type { Context } from '@/lib/context'
import { runDueFollowUps } from '@/lib/services/follow-ups/run-due'

const POLL_EVERY = 500

/** Rounds overlap, so that one that waits on a slow account holds up no other. Gives the function that stops it. */
export function startFollowUps(ctx: Context): () => Promise<void> {
  const rounds = new Set<Promise<unknown>>()
  const stopPolling = repeat(ctx.log, 'starting follow-ups', POLL_EVERY, async () => {
    const round: Promise<unknown> = runDueFollowUps(ctx)
      .catch((err) => ctx.log.error({ err }, 'running follow-ups failed'))
      .then(() => rounds.delete(round))
    rounds.add(round)
  })
  return async () => {
    await stopPolling()
    await Promise.all(rounds)
  }
}
