import type { Context } from '@/lib/context'
import type { Card } from '@/lib/contract/media'
import type { Actor } from '../actor'
import { storeMedia } from '../media/store'
import { fetchPageMetadata, fetchThumbnail } from './fetch'

/** The card can be edited, and sent back as a post's `link`. */
export async function previewCard(ctx: Context, actor: Actor, url: string): Promise<Card> {
  const { title, description, imageUrl } = await fetchPageMetadata(ctx, url)
  await using thumbnail = await fetchThumbnail(ctx, imageUrl)
  const stored = thumbnail && (await storeMedia(ctx, actor.projectId, thumbnail))
  return { url, title, description, mediaId: stored?.id ?? null }
}
