import { and, eq, inArray, lt, notExists, notInArray, sql } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import { DAY, fromNow } from '@/lib/core/durations'
import { drafts } from '@/lib/db/schema/drafts'
import { media, mediaUses } from '@/lib/db/schema/media'
import { posts } from '@/lib/db/schema/posts'
import { createDiskStore } from '@/lib/media/disk-store'
import { incomingFolder } from '@/lib/media/receive'
import { releaseMedia } from './hold'

/** Small enough that no statement holds the embedded database for long. */
const BATCH = 200

async function releaseSettledPosts(ctx: Context): Promise<void> {
  for (let after = ''; ; ) {
    const owners = await ctx.db
      .selectDistinct({ id: mediaUses.ownerId })
      .from(mediaUses)
      .where(sql`${mediaUses.ownerId} > ${after}`)
      .orderBy(mediaUses.ownerId)
      .limit(BATCH)
    const ids = owners.map(({ id }) => id)
    const last = ids.at(-1)
    if (!last) return
    const settled = and(inArray(posts.id, ids), notInArray(posts.status, ['scheduled', 'publishing']))
    await releaseMedia(ctx.db, sql`(select ${posts.id} from ${posts} where ${settled})`)
    after = last
  }
}

/** Deletes a batch of files whose time is up. Those still in use are looked at again in a day. */
async function deleteExpired(ctx: Context): Promise<number> {
  const expired = await ctx.db
    .select({ id: media.id })
    .from(media)
    .where(lt(media.keepUntil, new Date()))
    .limit(BATCH)
  const inBatch = and(
    inArray(
      media.id,
      expired.map(({ id }) => id),
    ),
    lt(media.keepUntil, new Date()),
  )
  const uses = ctx.db.select().from(mediaUses).where(eq(mediaUses.mediaId, media.id))
  const inDrafts = ctx.db
    .select()
    .from(drafts)
    .where(and(eq(drafts.projectId, media.projectId), sql`${drafts.mediaIds} @> array[${media.id}]`))

  const deleted = await ctx.db
    .delete(media)
    .where(and(inBatch, notExists(uses), notExists(inDrafts)))
    .returning({ id: media.id })
  await ctx.db
    .update(media)
    .set({ keepUntil: fromNow(DAY) })
    .where(inBatch)
  for (const { id } of deleted) await ctx.files.delete(id)
  return expired.length
}

/** What a crash left: half an upload, or a file without its row. */
async function deleteStrays(ctx: Context): Promise<void> {
  const settledBefore = fromNow(-DAY)
  const incoming = createDiskStore(incomingFolder(ctx.config.dataDir))
  for await (const { key, modifiedAt } of incoming.list()) {
    if (modifiedAt < settledBefore) await incoming.delete(key)
  }
  for await (const { key, modifiedAt } of ctx.files.list()) {
    // A bucket may hold other things, which are not ours to delete.
    if (!key.startsWith('med_') || modifiedAt >= settledBefore) continue
    if ((await ctx.db.$count(media, eq(media.id, key))) === 0) await ctx.files.delete(key)
  }
}

export async function cleanUpMedia(ctx: Context): Promise<void> {
  await releaseSettledPosts(ctx)
  while ((await deleteExpired(ctx)) === BATCH) ctx.stopping.throwIfAborted()
  await deleteStrays(ctx)
}
