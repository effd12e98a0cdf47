import { and, eq, gte } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import type { Recurrence, Series, SeriesInput } from '@/lib/contract/series'
import { isOccurrence, nextOccurrence } from '@/lib/core/recurrence'
import { toDay, toInstant } from '@/lib/core/time'
import type { Transaction } from '@/lib/db/database'
import { occurrences, series } from '@/lib/db/schema/series'
import type { Actor } from '../actor'
import { holdMedia, releaseMedia } from '../media/hold'
import { advance } from './advance'
import { checkSeries } from './check'
import { getSeries, lockOpenSeries } from './get'
import { isOccurrenceRow, withdrawComingPosts } from './withdraw'

export async function updateSeries(
  ctx: Context,
  actor: Actor,
  { seriesId, ...input }: SeriesInput & { seriesId: string },
): Promise<Series> {
  await getSeries(ctx, actor, seriesId)
  const definition = await checkSeries(ctx, actor, input)
  await ctx.db.transaction(async (tx) => {
    const old = await lockOpenSeries(tx, actor, seriesId)
    const now = new Date()
    await withdrawComingPosts(tx, old, now)
    await carryOverExceptions(tx, seriesId, definition.recurrence, now)

    const changes = { ...definition, revision: old.revision + 1, plannedThrough: now }
    await tx.update(series).set(changes).where(eq(series.id, seriesId))
    await releaseMedia(tx, [seriesId])
    await holdMedia(tx, [{ id: seriesId, content: definition.content }])
    if (old.status === 'active') await advance(tx, { ...old, ...changes }, now)
  })
  return getSeries(ctx, actor, seriesId)
}

/** When the clock time changes, a skipped day stays skipped, and a day that had its post gets no second one. */
async function carryOverExceptions(
  tx: Transaction,
  seriesId: string,
  recurrence: Recurrence,
  now: Date,
): Promise<void> {
  const dayOf = (instant: Date): string => toDay(instant, recurrence.timeZone)
  const startOfDay = (instant: Date): Date => toInstant(dayOf(instant), recurrence.timeZone)
  const known = await tx
    .select({ occursAt: occurrences.occursAt })
    .from(occurrences)
    .where(and(eq(occurrences.seriesId, seriesId), gte(occurrences.occursAt, startOfDay(now))))
  const taken = new Set(known.map(({ occursAt }) => +occursAt))

  for (const { occursAt } of known) {
    if (isOccurrence(recurrence, occursAt)) continue
    const successor = nextOccurrence(recurrence, new Date(+startOfDay(occursAt) - 1))
    if (!successor || dayOf(successor) !== dayOf(occursAt) || taken.has(+successor)) continue
    taken.add(+successor)
    await tx.update(occurrences).set({ occursAt: successor }).where(isOccurrenceRow(seriesId, occursAt))
  }
}
