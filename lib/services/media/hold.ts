import { inArray, type SQL, sql } from 'drizzle-orm'
import { type Content, mediaIdsOf } from '@/lib/contract/content'
import { Problem } from '@/lib/contract/problems'
import type { Executor } from '@/lib/db/database'
import { media, mediaUses } from '@/lib/db/schema/media'

/** Keeps the files of resolved content from the clean-up, for a post or a series. */
export async function holdMedia(tx: Executor, owners: { id: string; content: Content }[]): Promise<void> {
  const uses = owners.flatMap(({ id, content }) =>
    mediaIdsOf(content).map((mediaId) => ({ ownerId: id, mediaId })),
  )
  if (uses.length === 0) return
  const ids = [...new Set(uses.map(({ mediaId }) => mediaId))]
  const present = await tx.select({ id: media.id }).from(media).where(inArray(media.id, ids)).for('key share')
  if (present.length < ids.length) {
    throw new Problem('invalid_media', 'A file of this post has been cleaned up. Upload it again.')
  }
  await tx.insert(mediaUses).values(uses).onConflictDoNothing()
}

/** The files stay for a month more, for the post's page, a retry or a copy. `ownerIds` may be a subquery. */
export async function releaseMedia(db: Executor, ownerIds: string[] | SQL): Promise<void> {
  await db.execute(sql`
    with released as (delete from ${mediaUses} where ${inArray(mediaUses.ownerId, ownerIds)} returning media_id)
    update ${media} set keep_until = now() + interval '30 days' where id in (select media_id from released)`)
}
