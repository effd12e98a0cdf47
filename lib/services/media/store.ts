import type { Context } from '@/lib/context'
import type { Media } from '@/lib/contract/media'
import { newId } from '@/lib/core/ids'
import { DAY_MS } from '@/lib/core/time'
import { type MediaRow, media } from '@/lib/db/schema/media'
import type { ReceivedFile } from '@/lib/media/receive'

const KEEP_UNUSED_MS = 7 * DAY_MS

export function toMedia({ id, kind, contentType, bytes, width, height, createdAt }: MediaRow): Media {
  return { id, kind, contentType, bytes, width, height, createdAt: createdAt.toISOString() }
}

/** The bytes go first, so that a row never names a file that is not there. */
export async function storeMedia(
  ctx: Context,
  projectId: string,
  file: ReceivedFile,
  id = newId('med'),
): Promise<MediaRow> {
  await ctx.files.put(id, file.read(), file.facts.bytes)
  const createdAt = new Date()
  const row = { id, projectId, ...file.facts, createdAt, keepUntil: new Date(+createdAt + KEEP_UNUSED_MS) }
  await ctx.db.insert(media).values(row)
  return row
}
