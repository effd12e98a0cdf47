import type { Part } from '@/lib/contract/content'
import { cardLinkOf } from '@/lib/core/card-link'
import type { Preparation } from './preparation'

type Attachment = NonNullable<Part['media']>[number]

const MAX_IMAGES_OUTSIDE_GALLERY = 4

/** A post must never go out with less than it was given. */
export function prepared<Value>(value: Value | undefined): Value {
  if (value === undefined) throw new Error('The records were built before preparation had finished.')
  return value
}

function videoEmbed({ id, alt, width, height, captions = [] }: Attachment, { blobs }: Preparation): object {
  const files = captions.map(({ lang, mediaId }) => ({ lang, file: prepared(blobs?.[mediaId]) }))
  return {
    $type: 'app.bsky.embed.video',
    video: prepared(blobs?.[id]),
    aspectRatio: { width, height },
    ...(alt && { alt }),
    ...(files.length > 0 && { captions: files }),
  }
}

function imagesEmbed(media: Attachment[], { blobs }: Preparation): object {
  const images = media.map(({ id, alt, width, height }) => ({
    image: prepared(blobs?.[id]),
    alt,
    aspectRatio: { width, height },
  }))
  if (images.length <= MAX_IMAGES_OUTSIDE_GALLERY) return { $type: 'app.bsky.embed.images', images }
  const items = images.map((image) => ({ $type: 'app.bsky.embed.gallery#image', ...image }))
  return { $type: 'app.bsky.embed.gallery', items }
}

function mediaEmbed(part: Part, index: number, preparation: Preparation): object | undefined {
  const { media = [] } = part
  if (media[0]?.kind === 'video') return videoEmbed(media[0], preparation)
  if (media.length > 0) return imagesEmbed(media, preparation)
  const link = cardLinkOf(part)
  if (!link) return undefined
  const { title, description, thumb } = prepared(preparation.cards?.[index])
  // A PDS takes no URI with a space in it, or without its two slashes.
  const uri = /^https?:\/\/\S+$/.test(link.url) ? link.url : new URL(link.url).href
  return { $type: 'app.bsky.embed.external', external: { uri, title, description, ...(thumb && { thumb }) } }
}

export function buildEmbed(part: Part, index: number, preparation: Preparation): object | undefined {
  const media = mediaEmbed(part, index, preparation)
  if (!part.quote) return media
  const record = { $type: 'app.bsky.embed.record', record: prepared(preparation.quotes?.[part.quote]) }
  return media ? { $type: 'app.bsky.embed.recordWithMedia', record, media } : record
}
