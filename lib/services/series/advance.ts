import { and, eq, gt, or } from 'drizzle-orm'
import { HOUR } from '@/lib/core/durations'
import { isOccurrence, occurrencesAfter } from '@/lib/core/recurrence'
import type { Transaction } from '@/lib/db/database'
import { type OccurrenceRow, occurrences, type SeriesRow, series } from '@/lib/db/schema/series'
import { inheritFollowUps } from '../follow-ups/inherit'
import { releaseMedia } from '../media/hold'
import { insertPosts } from '../posts/insert'
import { ownDefinition } from './own-definition'
import { planOccurrence, recordOccurrence } from './plan-occurrence'
import { isOccurrenceRow } from './withdraw'

/** Posts are made until one is this far ahead, so each exists well before its preparation begins. */
const LEAD_TIME = 2 * HOUR

/**
 * Turns the next occurrences of a locked, active series into posts. What passed while nothing was running is
 * left behind. A pause of the project or an account needs no care here: it holds these posts like any others.
 */
export async function advance(tx: Transaction, row: SeriesRow, now: Date): Promise<void> {
  const coming = await tx
    .select()
    .from(occurrences)
    .where(
      and(eq(occurrences.seriesId, row.id), or(gt(occurrences.occursAt, now), gt(occurrences.movedTo, now))),
    )
  const known: OccurrenceRow[] = []
  for (const occurrence of coming)
    if (!occurrence.withdrawn || (await remake(tx, row, occurrence, now))) known.push(occurrence)

  let plannedThrough = row.plannedThrough
  const isFarAhead = (): boolean => plannedThrough.getTime() > now.getTime() + LEAD_TIME
  for (const time of occurrencesAfter(row.recurrence, plannedThrough > now ? plannedThrough : now)) {
    if (isFarAhead()) break
    const dealtWith = known.find(({ occursAt }) => +occursAt === +time)
    if (!dealtWith) await createPostFor(tx, row, time, time)
    else if (!dealtWith.withdrawn || dealtWith.movedTo) continue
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

/** Makes a withdrawn post again, with its own edits and follow-ups. False if an edit of the rule left it out. */
async function remake(
  tx: Transaction,
  row: SeriesRow,
  { occursAt, postId, edited, movedTo }: OccurrenceRow,
  now: Date,
): Promise<boolean> {
  if (!movedTo && !isOccurrence(row.recurrence, occursAt)) {
    await tx.delete(occurrences).where(isOccurrenceRow(row.id, occursAt))
    return false
  }
  const publishAt = movedTo ?? occursAt
  if (postId && publishAt > now) {
    const definition = edited ? { ...row, ...(await ownDefinition(tx, postId)) } : row
    const successorId = await createPostFor(tx, definition, occursAt, publishAt)
    if (successorId) await inheritFollowUps(tx, postId, successorId)
  }
  return true
}

async function createPostFor(
  tx: Transaction,
  row: SeriesRow,
  occursAt: Date,
  publishAt: Date,
): Promise<string | null> {
  const [inserted] = await insertPosts(tx, [await planOccurrence(tx, row, occursAt, publishAt)])
  const postId = inserted?.post.id ?? null
  await recordOccurrence(tx, row.id, occursAt, postId)
  return postId
}
