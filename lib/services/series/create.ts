import { and, eq, ne } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import { Problem } from '@/lib/contract/problems'
import type { CreatedSeries, CreateSeriesInput } from '@/lib/contract/series'
import { newId } from '@/lib/core/ids'
import { series } from '@/lib/db/schema/series'
import type { Actor } from '../actor'
import { holdMedia } from '../media/hold'
import { fingerprintOf } from '../posts/replay'
import { advance } from './advance'
import { checkSeries } from './check'
import { getSeries } from './get'

/** The calendar and the search for a free slot expand every one of them. */
const MAX_OPEN_SERIES = 200

export async function createSeries(
  ctx: Context,
  actor: Actor,
  input: CreateSeriesInput,
): Promise<CreatedSeries> {
  const replay = await findReplay(ctx, actor, input)
  if (replay) return replay

  const { projectId, author } = actor
  if (
    (await ctx.db.$count(series, and(eq(series.projectId, projectId), ne(series.status, 'ended')))) >=
    MAX_OPEN_SERIES
  )
    throw new Problem('limit_reached', `A project has at most ${MAX_OPEN_SERIES} series. End one first.`)
  const { idempotencyKey, ...fields } = input
  const definition = await checkSeries(ctx, actor, fields)

  const id = newId('ser')
  await ctx.db.transaction(async (tx) => {
    const now = new Date()
    const [row] = await tx
      .insert(series)
      .values({
        ...definition,
        id,
        projectId,
        author,
        idempotencyKey,
        fingerprint: fingerprintOf(input),
        status: 'active',
        revision: 1,
        plannedThrough: now,
      })
      .onConflictDoNothing()
      .returning()
    if (!row) return
    await holdMedia(tx, [row])
    await advance(tx, row, now)
  })
  // A twin of this request may have won the key meanwhile.
  const winner = await findReplay(ctx, actor, input)
  return winner && winner.series.id !== id
    ? winner
    : { series: await getSeries(ctx, actor, id), replayed: false }
}

async function findReplay(
  ctx: Context,
  actor: Actor,
  input: CreateSeriesInput,
): Promise<CreatedSeries | null> {
  if (input.idempotencyKey === undefined) return null
  const [row] = await ctx.db
    .select({ id: series.id, fingerprint: series.fingerprint })
    .from(series)
    .where(and(eq(series.projectId, actor.projectId), eq(series.idempotencyKey, input.idempotencyKey)))
  if (!row) return null
  const differs = row.fingerprint !== fingerprintOf(input)
  return {
    series: await getSeries(ctx, actor, row.id),
    replayed: true,
    ...(differs && { contentMismatch: true }),
  }
}
