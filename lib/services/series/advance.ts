import { and, eq, gt, or } from 'drizzle-orm'
import { HOUR } from '@/lib/core/durations'
import { occurrencesAfter } from '@/lib/core/recurrence'
import type { Transaction } from '@/lib/db/database'
import { occurrences, type SeriesRow, series } from '@/lib/db/schema/series'
import { releaseMedia } from '../media/hold'
import { insertPosts } from '../posts/insert'
import { planOccurrence, recordOccurrence } from './plan-occurrence'

/** Posts are made until one is this far ahead, so each exists well before its preparation begins. */
const LEAD_TIME = 2 * HOUR

/**
 * Turns the next occurrences of a locked, active series into posts. What passed while nothing was running is
 * left behind. A pause of the project or an account needs no care here: it holds these posts like any others.
 */
export async function advance(tx: Transaction, row: SeriesRow, now: Date): Promise<void> {
  const known = await tx
    .select()
    .from(occurrences)
    .where(
      and(eq(occurrences.seriesId, row.id), or(gt(occurrences.occursAt, now), gt(occurrences.movedTo, now))),
    )
  for (const { occursAt, movedTo } of known)
    if (movedTo && movedTo > now) await createPostFor(tx, row, occursAt, movedTo)

  let plannedThrough = row.plannedThrough
  const isFarAhead = (): boolean => plannedThrough.getTime() > now.getTime() + LEAD_TIME
  for (const time of occurrencesAfter(row.recurrence, plannedThrough > now ? plannedThrough : now)) {
    if (isFarAhead()) break
    if (known.some(({ occursAt }) => +occursAt === +time)) continue
    await createPostFor(tx, row, time, time)
    plannedThrough = time
  }

  // Short of the lead time, the rule has run out. The series ends once its last occurrence has passed.
  const last = Math.max(+plannedThrough, ...known.map(({ occursAt, movedTo }) => +(movedTo ?? occursAt)))
  if (last <= now.getTime()) return markEnded(tx, row.id)
  const wakeAt = new Date(isFarAhead() ? plannedThrough.getTime() - LEAD_TIME : last)
  await tx.update(series).set({ plannedThrough, wakeAt, error: null }).where(eq(series.id, row.id))
}

export async function markEnded(tx: Transaction, seriesId: string): Promise<void> {
  await tx.update(series).set({ status: 'ended', wakeAt: null, error: null }).where(eq(series.id, seriesId))
  await releaseMedia(tx, [seriesId])
}

async function createPostFor(
  tx: Transaction,
  row: SeriesRow,
  occursAt: Date,
  publishAt: Date,
): Promise<void> {
  const [inserted] = await insertPosts(tx, [await planOccurrence(tx, row, occursAt, publishAt)])
  await recordOccurrence(tx, row.id, occursAt, inserted?.post.id ?? null)
}
