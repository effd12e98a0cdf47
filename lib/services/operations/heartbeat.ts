import { randomUUID } from 'node:crypto'
import { eq, lt, sql } from 'drizzle-orm'
import { repeat } from '@/lib/async/repeat'
import type { Context } from '@/lib/context'
import { outages, workers } from '@/lib/db/schema/workers'

const BEAT_MS = 5000
const WORKER_ALIVE_SECONDS = 20
/** Allows for a cron that calls every five minutes. */
const SCHEDULER_ALIVE_SECONDS = 6 * 60
/** A shorter gap is a restart, and not worth telling anyone. */
const OUTAGE_GRACE_SECONDS = 60
const PING_MS = 60_000
const PING_TIMEOUT_MS = 10_000

/** Says that this worker is alive, to the database and to HEARTBEAT_URL, until `stop`. */
export async function startHeartbeat(ctx: Context): Promise<{ stop(): Promise<void> }> {
  const id = randomUUID()
  let pingedAt = 0
  await beat(ctx, id, WORKER_ALIVE_SECONDS)
  const stopBeating = repeat(ctx.log, 'The heartbeat', BEAT_MS, async () => {
    await beat(ctx, id, WORKER_ALIVE_SECONDS)
    if (Date.now() - pingedAt < PING_MS) return
    pingedAt = Date.now()
    void ping(ctx)
  })
  return {
    async stop() {
      await stopBeating()
      await ctx.db
        .update(workers)
        .set({ aliveUntil: sql`now()` })
        .where(eq(workers.id, id))
        .catch((err) => ctx.log.warn({ err }, 'The worker could not sign off'))
    },
  }
}

/** The heartbeat of a host where the scheduler route does the worker's job. */
export async function recordSchedulerRun(ctx: Context): Promise<void> {
  await beat(ctx, 'scheduler', SCHEDULER_ALIVE_SECONDS)
  await ping(ctx)
}

async function beat({ db }: Context, id: string, aliveSeconds: number): Promise<void> {
  const alive = { seenAt: sql`now()`, aliveUntil: sql`now() + make_interval(secs => ${aliveSeconds})` }
  await db.transaction(async (tx) => {
    await tx.execute(sql`
      insert into ${outages} (started_at, ended_at)
      select max(seen_at), now() from ${workers}
      having max(alive_until) < now() - make_interval(secs => ${OUTAGE_GRACE_SECONDS})
      on conflict do nothing`)
    await tx
      .insert(workers)
      .values({ id, ...alive })
      .onConflictDoUpdate({ target: workers.id, set: alive })
  })
  await db.delete(workers).where(lt(workers.aliveUntil, sql`now() - interval '1 day'`))
}

// The operator chose this address, so it may be private and needs no guard.
async function ping({ config, log, stopping }: Context): Promise<void> {
  if (!config.heartbeatUrl) return
  try {
    const signal = AbortSignal.any([stopping, AbortSignal.timeout(PING_TIMEOUT_MS)])
    const response = await fetch(config.heartbeatUrl, { signal })
    await response.body?.cancel()
    if (!response.ok) log.warn({ status: response.status }, 'HEARTBEAT_URL refused the ping')
  } catch (err) {
    if (!stopping.aborted) log.warn({ err }, 'HEARTBEAT_URL could not be reached')
  }
}
