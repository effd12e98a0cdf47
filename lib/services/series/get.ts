import { and, desc, eq, gt, inArray, lt, min, type SQL } from 'drizzle-orm'
import { paced } from '@/lib/async/pacing'
import type { Context } from '@/lib/context'
import { notFound, Problem } from '@/lib/contract/problems'
import type { ListSeriesInput, Series } from '@/lib/contract/series'
import { occurrencesAfter } from '@/lib/core/recurrence'
import type { Executor, Transaction } from '@/lib/db/database'
import { posts } from '@/lib/db/schema/posts'
import { occurrences, type SeriesRow, series } from '@/lib/db/schema/series'
import type { Actor } from '../actor'
import { pageOf } from '../paging'

function isSeries(actor: Actor, seriesId: string): SQL | undefined {
  return and(eq(series.id, seriesId), eq(series.projectId, actor.projectId))
}

export async function getSeries(ctx: Context, actor: Actor, seriesId: string): Promise<Series> {
  const [found] = await present(ctx.db, await ctx.db.select().from(series).where(isSeries(actor, seriesId)))
  if (!found) throw notFound('series', seriesId)
  return found
}

export async function listSeries(
  ctx: Context,
  actor: Actor,
  { status, limit, cursor }: ListSeriesInput,
): Promise<{ series: Series[]; nextCursor: string | null }> {
  const found = await ctx.db
    .select()
    .from(series)
    .where(
      and(
        eq(series.projectId, actor.projectId),
        status && inArray(series.status, status),
        cursor ? lt(series.id, cursor) : undefined,
      ),
    )
    .orderBy(desc(series.id))
    .limit(limit + 1)
  const { items, nextCursor } = pageOf(found, limit, ({ id }) => id)
  return { series: await present(ctx.db, items), nextCursor }
}

/** Every change to a series or its occurrences begins here, so they happen one at a time. */
export async function lockSeries(tx: Transaction, actor: Actor, seriesId: string): Promise<SeriesRow> {
  const [row] = await tx.select().from(series).where(isSeries(actor, seriesId)).for('no key update')
  if (!row) throw notFound('series', seriesId)
  return row
}

export async function lockOpenSeries(tx: Transaction, actor: Actor, seriesId: string): Promise<SeriesRow> {
  const row = await lockSeries(tx, actor, seriesId)
  if (row.status === 'ended') throw new Problem('conflict', 'The series has ended. Start a new one.')
  return row
}

async function present(db: Executor, rows: SeriesRow[]): Promise<Series[]> {
  if (rows.length === 0) return []
  const ids = rows.map(({ id }) => id)
  const now = new Date()
  const nextPosts = await db
    .select({ seriesId: posts.sourceId, dueAt: min(posts.dueAt) })
    .from(posts)
    .where(and(inArray(posts.sourceId, ids), eq(posts.status, 'scheduled'), gt(posts.dueAt, now)))
    .groupBy(posts.sourceId)
  const dealtWith = await db
    .select()
    .from(occurrences)
    .where(and(inArray(occurrences.seriesId, ids), gt(occurrences.occursAt, now)))
  const gone = Map.groupBy(dealtWith, ({ seriesId }) => seriesId)

  const presented: Series[] = []
  for await (const row of paced(rows)) {
    const nextPost = nextPosts.find(({ seriesId }) => seriesId === row.id)?.dueAt ?? undefined
    const isOpen = (time: Date): boolean => !gone.get(row.id)?.some(({ occursAt }) => +occursAt === +time)
    const sooner =
      row.status === 'active' ? occurrencesAfter(row.recurrence, now, nextPost).find(isOpen) : undefined
    presented.push(toSeries(row, sooner ?? nextPost))
  }
  return presented
}

function toSeries(row: SeriesRow, nextAt: Date | undefined): Series {
  return {
    id: row.id,
    status: row.status,
    accountIds: row.accountIds,
    ...row.content,
    recurrence: row.recurrence,
    maxDelaySeconds: row.maxDelaySeconds,
    nextAt: nextAt?.toISOString() ?? null,
    error: row.error,
    author: row.author,
    createdAt: row.createdAt.toISOString(),
  }
}
