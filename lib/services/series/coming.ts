import { and, arrayOverlaps, eq, gte, inArray, lt } from 'drizzle-orm'
import { paced } from '@/lib/async/pacing'
import type { Context } from '@/lib/context'
import type { Occurrence, Recurrence } from '@/lib/contract/series'
import type { ViewInput } from '@/lib/contract/time-fields'
import { firstComingOccurrence, occurrencesAfter } from '@/lib/core/recurrence'
import type { Executor } from '@/lib/db/database'
import { occurrences, series } from '@/lib/db/schema/series'
import type { Actor } from '../actor'
import { excerptOf } from '../posts/excerpt'

export interface Period {
  from: Date
  to: Date
}

const PREVIEWED_TIMES = 10

export function comingPartOf({ from, to }: ViewInput): Period {
  return { from: new Date(Math.max(Date.parse(from), Date.now())), to: new Date(to) }
}

export function listOccurrences(ctx: Context, actor: Actor, input: ViewInput): Promise<Occurrence[]> {
  return findComingOccurrences(ctx.db, actor.projectId, comingPartOf(input), input.accountId)
}

export function previewRecurrence(recurrence: Recurrence): string[] {
  const now = new Date()
  firstComingOccurrence(recurrence, now)
  return Array.from(occurrencesAfter(recurrence, now).take(PREVIEWED_TIMES), (time) => time.toISOString())
}

/** The occurrences of active series that are neither posts yet nor skipped, earliest first. */
export async function findComingOccurrences(
  db: Executor,
  projectId: string,
  { from, to }: Period,
  accountIds?: string[],
): Promise<Occurrence[]> {
  const active = await db
    .select({
      seriesId: series.id,
      accountIds: series.accountIds,
      excerpt: excerptOf(series.content),
      recurrence: series.recurrence,
    })
    .from(series)
    .where(
      and(
        eq(series.projectId, projectId),
        eq(series.status, 'active'),
        accountIds?.length ? arrayOverlaps(series.accountIds, accountIds) : undefined,
      ),
    )
  if (active.length === 0) return []

  const dealtWith = await db
    .select()
    .from(occurrences)
    .where(
      and(
        inArray(
          occurrences.seriesId,
          active.map(({ seriesId }) => seriesId),
        ),
        gte(occurrences.occursAt, from),
        lt(occurrences.occursAt, to),
      ),
    )
  const gone = new Set(dealtWith.map(({ seriesId, occursAt }) => `${seriesId} ${occursAt.getTime()}`))

  const coming: Occurrence[] = []
  for await (const { recurrence, ...summary } of paced(active))
    for (const time of occurrencesAfter(recurrence, new Date(from.getTime() - 1), to))
      if (!gone.has(`${summary.seriesId} ${time.getTime()}`))
        coming.push({ ...summary, occursAt: time.toISOString() })
  return coming.sort((a, b) => Date.parse(a.occursAt) - Date.parse(b.occursAt))
}
