import { eq } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import type { Series } from '@/lib/contract/series'
import { series } from '@/lib/db/schema/series'
import type { Actor } from '../actor'
import { advance, markEnded } from './advance'
import { getSeries, lockOpenSeries, lockSeries } from './get'
import { withdrawComingPosts } from './withdraw'

export async function pauseSeries(ctx: Context, actor: Actor, seriesId: string): Promise<Series> {
  await ctx.db.transaction(async (tx) => {
    const row = await lockOpenSeries(tx, actor, seriesId)
    await withdrawComingPosts(tx, row, new Date())
    await tx
      .update(series)
      .set({ status: 'paused', wakeAt: null, error: null })
      .where(eq(series.id, seriesId))
  })
  return getSeries(ctx, actor, seriesId)
}

/** What the rule gave during the pause is left behind. */
export async function resumeSeries(ctx: Context, actor: Actor, seriesId: string): Promise<Series> {
  await ctx.db.transaction(async (tx) => {
    const row = await lockOpenSeries(tx, actor, seriesId)
    if (row.status === 'active') return
    const now = new Date()
    const changes = { status: 'active', revision: row.revision + 1, plannedThrough: now } as const
    await tx.update(series).set(changes).where(eq(series.id, seriesId))
    await advance(tx, { ...row, ...changes }, now)
  })
  return getSeries(ctx, actor, seriesId)
}

export async function endSeries(ctx: Context, actor: Actor, seriesId: string): Promise<Series> {
  await ctx.db.transaction(async (tx) => {
    const row = await lockSeries(tx, actor, seriesId)
    await withdrawComingPosts(tx, row, new Date())
    await markEnded(tx, seriesId)
  })
  return getSeries(ctx, actor, seriesId)
}
