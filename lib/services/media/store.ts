import { and, eq, sql } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import type { Media } from '@/lib/contract/media'
import { DAY, fromNow } from '@/lib/core/durations'
import { newId } from '@/lib/core/ids'
import { type MediaRow, media } from '@/lib/db/schema/media'
import type { ReceivedFile } from '@/lib/media/receive'

const KEEP_UNUSED = 7 * DAY

export function toMedia({ id, kind, contentType, bytes, width, height, createdAt }: MediaRow): Media {
  return { id, kind, contentType, bytes, width, height, createdAt: createdAt.toISOString() }
}

/** A file that the project already has keeps its id, so a script that runs again sends the same post again. */
export async function storeMedia(
  ctx: Context,
  projectId: string,
  file: ReceivedFile,
  keepUnused = KEEP_UNUSED,
): Promise<MediaRow> {
  const { facts, fingerprint } = file
  const keepUntil = fromNow(keepUnused)
  const [known] = await ctx.db
    .update(media)
    .set({ keepUntil: sql`greatest(${media.keepUntil}, ${keepUntil.toISOString()})` })
    .where(and(eq(media.projectId, projectId), eq(media.fingerprint, fingerprint)))
    .returning()
  const id = known?.id ?? newId('med')
  const present = known && (await ctx.files.get(id, { start: 0, end: 0 }))?.resume()
  // The bytes go first, so that a row never names a file that is not there.
  if (!present) await ctx.files.put(id, file.read(), facts.bytes)
  if (known) return known

  const [created] = await ctx.db
    .insert(media)
    .values({ id, projectId, ...facts, fingerprint, keepUntil })
    .onConflictDoNothing()
    .returning()
  if (created) return created
  // The same file arrived twice at once, and the other copy won.
  await ctx.files.delete(id)
  return storeMedia(ctx, projectId, file, keepUnused)
}
