import { sql } from 'drizzle-orm'
import pLimit from 'p-limit'
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client'
import type { Context } from '@/lib/context'
import { rows } from '@/lib/db/database'
import { countLiveWorkers } from './health'

export interface Metrics {
  contentType: string
  render(): Promise<string>
}

const ATTEMPTS_PER_QUERY = 1000
const ATTEMPTS_READ_AGAIN = 500
const LATENESS_BUCKETS = [0.025, 0.05, 0.1, 0.25, 0.5, 1, 5, 30, 300, 3600]

/** Reads the database, so any one process reports for all of them, workers with no port included. */
export async function createMetrics(ctx: Context): Promise<Metrics> {
  const registry = new Registry()
  const registers = [registry]
  collectDefaultMetrics({ register: registry })
  const gauge = (name: string, help: string): Gauge => new Gauge({ name, help, registers })
  const backlog = gauge(
    'tidings_backlog_targets',
    'Targets that are due and pending, apart from paused ones.',
  )
  const backlogAge = gauge('tidings_backlog_age_seconds', 'How long the oldest of the backlog has been due.')
  const workers = gauge('tidings_workers', 'Workers that are alive.')
  const outcomes = new Counter({
    name: 'tidings_outcomes_total',
    help: 'Targets published, targets failed, and tries that ended in waiting.',
    labelNames: ['outcome'],
    registers,
  })
  const lateness = new Histogram({
    name: 'tidings_lateness_seconds',
    help: 'From the due instant to the publication, for scheduled targets.',
    buckets: LATENESS_BUCKETS,
    registers,
  })
  for (const outcome of ['published', 'failed', 'waiting']) outcomes.inc({ outcome }, 0)

  // Ids can commit out of order, so the latest are read again, and known by this set.
  const counted = new Set<number>()
  let allCountedUpTo = await lastAttemptId(ctx)
  async function countAttemptsAfter(after: number): Promise<void> {
    const attempts = await attemptsAfter(ctx, after)
    for (const { id, outcome, secondsLate } of attempts.filter(({ id }) => !counted.has(id))) {
      outcomes.inc({ outcome })
      if (secondsLate !== null) lateness.observe(secondsLate)
      counted.add(id)
    }
    const newest = attempts.at(-1)?.id ?? after
    allCountedUpTo = Math.max(allCountedUpTo, newest - ATTEMPTS_READ_AGAIN)
    for (const id of counted) if (id <= allCountedUpTo) counted.delete(id)
    if (attempts.length === ATTEMPTS_PER_QUERY) await countAttemptsAfter(newest)
  }

  const oneAtATime = pLimit(1)
  return {
    contentType: registry.contentType,
    async render() {
      await oneAtATime(() => countAttemptsAfter(allCountedUpTo))
      const due = await readBacklog(ctx)
      backlog.set(due.count)
      backlogAge.set(due.ageSeconds)
      workers.set(await countLiveWorkers(ctx))
      return registry.metrics()
    },
  }
}

async function lastAttemptId({ db }: Context): Promise<number> {
  const [last] = await rows<{ id: number }>(db, sql`select id from attempts order by id desc limit 1`)
  return last?.id ?? 0
}

function attemptsAfter(
  { db }: Context,
  id: number,
): Promise<{ id: number; outcome: string; secondsLate: number | null }[]> {
  return rows(
    db,
    sql`select a.id, a.outcome, case when a.outcome = 'published' and p.publish_at is not null
          then extract(epoch from a.at - t.due_at)::float8 end as "secondsLate"
      from (select * from attempts where id > ${id} order by id limit ${ATTEMPTS_PER_QUERY}) a
      join targets t on t.id = a.target_id join posts p on p.id = t.post_id order by a.id`,
  )
}

async function readBacklog({ db }: Context): Promise<{ count: number; ageSeconds: number }> {
  const [due] = await rows<{ count: number; ageSeconds: number }>(
    db,
    sql`select count(*), coalesce(extract(epoch from now() - min(t.due_at)), 0)::float8 as "ageSeconds"
      from projects
      join posts p on p.project_id = projects.id and p.status in ('scheduled', 'publishing') and p.due_at <= now()
      join targets t on t.post_id = p.id and t.status = 'pending' and not t.held`,
  )
  return due ?? { count: 0, ageSeconds: 0 }
}
