import { setTimeout as sleep } from 'node:timers/promises'
import { gt, sql } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import { workers } from '@/lib/db/schema/workers'

export interface Health {
  /** `degraded` serves requests, but nothing is publishing what is scheduled. */
  status: 'ok' | 'degraded' | 'down'
  database: 'up' | 'down'
  worker: 'up' | 'down' | 'unknown'
}

const DATABASE_TIMEOUT_MS = 3000

export function countLiveWorkers({ db }: Context): Promise<number> {
  return db.$count(workers, gt(workers.aliveUntil, sql`now()`))
}

export async function checkHealth(ctx: Context): Promise<Health> {
  const liveWorkers = await Promise.race([
    countLiveWorkers(ctx).catch((err) =>
      ctx.log.error({ err }, 'The health check could not read the database'),
    ),
    sleep(DATABASE_TIMEOUT_MS, undefined, { ref: false }),
  ])
  if (liveWorkers === undefined) return { status: 'down', database: 'down', worker: 'unknown' }
  if (liveWorkers > 0) return { status: 'ok', database: 'up', worker: 'up' }
  // A process that runs a worker answers for it. A web process is not made unfit by the death of another.
  return { status: ctx.config.worker ? 'down' : 'degraded', database: 'up', worker: 'down' }
}
