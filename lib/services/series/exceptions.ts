import { eq } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import type { Post } from '@/lib/contract/post'
import { invalid, Problem } from '@/lib/contract/problems'
import type { Series } from '@/lib/contract/series'
import { isOccurrence } from '@/lib/core/recurrence'
import type { Transaction } from '@/lib/db/database'
import { occurrences, type SeriesRow, series } from '@/lib/db/schema/series'
import type { Actor } from '../actor'
import { cancelPosts } from '../posts/cancel'
import { getPost } from '../posts/get'
import { insertPosts } from '../posts/insert'
import { findLiveVersions, type Version } from '../posts/latest'
import { replacePost } from '../posts/replace'
import { getSeries, lockOpenSeries } from './get'
import { ownDefinition } from './own-definition'
import { planOccurrence, recordOccurrence } from './plan-occurrence'
import { isOccurrenceRow } from './withdraw'

interface OccurrenceInput {
  seriesId: string
  occursAt: string
}

export async function skipOccurrence(ctx: Context, actor: Actor, input: OccurrenceInput): Promise<Series> {
  const occursAt = new Date(input.occursAt)
  await ctx.db.transaction(async (tx) => {
    const row = await lockOpenSeries(tx, actor, input.seriesId)
    const post = await findPostOf(tx, row, occursAt)
    if (post && (await cancelPosts(tx, [post.id])).length === 0)
      throw new Problem('not_cancellable', 'That occurrence has gone out, or is on its way.')
    await recordOccurrence(tx, row.id, occursAt, null)
  })
  return getSeries(ctx, actor, input.seriesId)
}

export async function moveOccurrence(
  ctx: Context,
  actor: Actor,
  input: OccurrenceInput & { publishAt: string },
): Promise<Post> {
  const [occursAt, publishAt] = [new Date(input.occursAt), new Date(input.publishAt)]
  const postId = await ctx.db.transaction(async (tx) => {
    const row = await lockOpenSeries(tx, actor, input.seriesId)
    if (row.status === 'paused') throw new Problem('conflict', 'The series is paused. Resume it first.')
    const old = await findPostOf(tx, row, occursAt)
    if (old && +old.dueAt === +publishAt) return old.id

    // The key of this revision may belong to the post that was moved or skipped.
    const revision = row.revision + 1
    await tx.update(series).set({ revision }).where(eq(series.id, row.id))
    const own = old && (await ownDefinition(tx, old.id))
    const plan = await planOccurrence(tx, { ...row, ...own, revision }, occursAt, publishAt)
    await (old ? replacePost(tx, actor, old.id, plan) : insertPosts(tx, [plan]))
    await recordOccurrence(tx, row.id, occursAt, plan.post.id)
    return plan.post.id
  })
  return getPost(ctx, actor, postId)
}

async function findPostOf(tx: Transaction, row: SeriesRow, occursAt: Date): Promise<Version | undefined> {
  const [known] = await tx.select().from(occurrences).where(isOccurrenceRow(row.id, occursAt))
  if (!known && !isOccurrence(row.recurrence, occursAt))
    throw invalid([{ path: 'occursAt', message: 'The series has no occurrence at that instant.' }])
  return known?.postId ? (await findLiveVersions(tx, [known.postId])).get(known.postId) : undefined
}
