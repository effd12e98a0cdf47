import type { Context } from '@/lib/context'
import type { Media } from '@/lib/contract/media'
import { receiveFile, type Source } from '@/lib/media/receive'
import type { Actor } from '../actor'
import { storeMedia, toMedia } from './store'

export async function uploadMedia(ctx: Context, actor: Actor, source: Source): Promise<Media> {
  await using file = await receiveFile(ctx.config.dataDir, source)
  return toMedia(await storeMedia(ctx, actor.projectId, file))
}
