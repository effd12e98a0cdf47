import type { Context } from '@/lib/context'
import type { Media, mediaOperations } from '@/lib/contract/media'
import { streamOf } from '@/lib/media/file-store'
import { uploadedFile } from '@/lib/media/uploaded-file'
import { previewCard } from '@/lib/services/cards/preview'
import { previewPost } from '@/lib/services/cards/preview-post'
import { getMedia, readMedia, readThumbnail } from '@/lib/services/media/get'
import { uploadMedia } from '@/lib/services/media/upload'
import { parseByteRange } from '../byte-range'
import type { Handlers } from '../handler'

const FILE_HEADERS = {
  'cache-control': 'private, max-age=86400, immutable',
  // Whatever a file holds, a browser runs none of it and no other site embeds it.
  'content-security-policy': "default-src 'none'; media-src 'self'; sandbox allow-same-origin",
  'cross-origin-resource-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
}

async function serveFile(ctx: Context, media: Media, request: Request): Promise<Response> {
  const range = parseByteRange(request.headers.get('range'), media.bytes)
  if (range === 'unsatisfiable') {
    return new Response(null, { status: 416, headers: { 'content-range': `bytes */${media.bytes}` } })
  }
  const content = request.method === 'HEAD' ? null : streamOf(await readMedia(ctx, media, range))
  return new Response(content, {
    status: range ? 206 : 200,
    headers: {
      'content-type': media.contentType,
      'content-length': String(range ? range.end - range.start + 1 : media.bytes),
      ...(range && { 'content-range': `bytes ${range.start}-${range.end}/${media.bytes}` }),
      'accept-ranges': 'bytes',
      ...FILE_HEADERS,
    },
  })
}

async function serveThumbnail(ctx: Context, media: Media): Promise<Response> {
  const thumbnail = new Uint8Array(await readThumbnail(ctx, media))
  return new Response(thumbnail, { headers: { 'content-type': 'image/webp', ...FILE_HEADERS } })
}

export const mediaHandlers: Handlers<typeof mediaOperations> = {
  uploadMedia: async (ctx, { actor, request }) => ({
    media: await uploadMedia(ctx, actor, uploadedFile(request)),
  }),
  getMedia: async (ctx, { actor, input }) => ({ media: await getMedia(ctx, actor, input.mediaId) }),
  getMediaContent: async (ctx, { actor, input, request }) => {
    const media = await getMedia(ctx, actor, input.mediaId)
    return input.size ? serveThumbnail(ctx, media) : serveFile(ctx, media, request)
  },
  previewPost: async (ctx, { input }) => ({ post: await previewPost(ctx, input.url) }),
  previewCard: async (ctx, { actor, input }) => ({ card: await previewCard(ctx, actor, input.url) }),
}
