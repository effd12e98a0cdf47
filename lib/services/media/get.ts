import type { Readable } from 'node:stream'
import { and, eq, inArray } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import type { Media } from '@/lib/contract/media'
import { invalid, notFound, Problem } from '@/lib/contract/problems'
import type { Executor } from '@/lib/db/database'
import { type MediaRow, media } from '@/lib/db/schema/media'
import type { ByteRange } from '@/lib/media/file-store'
import { makeThumbnail } from '@/lib/media/thumbnail'
import type { Actor } from '../actor'
import { toMedia } from './store'

/** Those of the ids that the project has. */
export async function findMedia(
  db: Executor,
  projectId: string,
  ids: string[],
): Promise<Map<string, MediaRow>> {
  if (ids.length === 0) return new Map()
  const rows = await db
    .select()
    .from(media)
    .where(and(eq(media.projectId, projectId), inArray(media.id, ids)))
  return new Map(rows.map((row) => [row.id, row]))
}

export async function getMedia(ctx: Context, actor: Pick<Actor, 'projectId'>, id: string): Promise<Media> {
  const row = (await findMedia(ctx.db, actor.projectId, [id])).get(id)
  if (!row) throw notFound('media', id)
  return toMedia(row)
}

export async function readMedia(ctx: Context, { id }: Media, range?: ByteRange): Promise<Readable> {
  const content = await ctx.files.get(id, range)
  if (!content) throw new Problem('not_found', `The file of ${id} is missing from storage. Upload it again.`)
  return content
}

export function readThumbnail(ctx: Context, image: Media): Promise<Uint8Array> {
  if (image.kind !== 'image')
    throw invalid([{ path: 'size', message: 'Only an image has a thumbnail. Leave this out.' }])
  return makeThumbnail(() => readMedia(ctx, image))
}
