import { and, eq, lte } from 'drizzle-orm'
import { paced } from '@/lib/async/pacing'
import type { Context } from '@/lib/context'
import { Problem } from '@/lib/contract/problems'
import { fromNow, MINUTE } from '@/lib/core/durations'
import { series } from '@/lib/db/schema/series'
import { raiseSeriesAlert } from '../alerts/raise'
import { advance } from './advance'

export async function advanceDueSeries(ctx: Context): Promise<void> {
  const due = await ctx.db
    .select({ id: series.id })
    .from(series)
    .where(lte(series.wakeAt, new Date()))
    .orderBy(series.wakeAt)
  for await (const { id } of paced(due)) {
    if (ctx.stopping.aborted) return
    await advanceIfDue(ctx, id).catch((error) => tryLater(ctx, id, error))
  }
}

function advanceIfDue(ctx: Context, seriesId: string): Promise<void> {
  return ctx.db.transaction(async (tx) => {
    const now = new Date()
    const [row] = await tx
      .select()
      .from(series)
      .where(and(eq(series.id, seriesId), lte(series.wakeAt, now)))
      .for('no key update', { skipLocked: true })
    if (row) await advance(tx, row, now)
  })
}

async function tryLater(ctx: Context, seriesId: string, error: unknown): Promise<void> {
  if (!(error instanceof Problem)) ctx.log.error({ err: error, seriesId }, 'series could not advance')
  const message =
    error instanceof Problem ? error.message : "Something went wrong. The server's log says what."
  await ctx.db.transaction(async (tx) => {
    const [stuck] = await tx
      .update(series)
      .set({ error: message, wakeAt: fromNow(MINUTE) })
      .where(and(eq(series.id, seriesId), eq(series.status, 'active')))
      .returning()
    if (stuck) await raiseSeriesAlert(ctx, tx, stuck)
  })
}
