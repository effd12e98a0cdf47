import { z } from 'zod'
import { postReferenceSchema } from './content'
import { httpUrlSchema } from './fields'
import type { OperationTable } from './operation'

export const mediaKinds = ['image', 'video', 'captions'] as const
export type MediaKind = (typeof mediaKinds)[number]

/** The largest upload of each kind. An image is then fitted under Bluesky's own, lower limit. */
export const MAX_UPLOAD_BYTES: Record<MediaKind, number> = {
  image: 50_000_000,
  video: 300_000_000,
  captions: 20_000,
}

export const THUMBNAIL_SIDE = 480

const mediaSchema = z
  .object({
    id: z.string(),
    kind: z.enum(mediaKinds),
    contentType: z.string(),
    bytes: z.int(),
    width: z.int().nullable(),
    height: z.int().nullable(),
    createdAt: z.string(),
  })
  .meta({ id: 'Media' })
export type Media = z.infer<typeof mediaSchema>

const cardSchema = z
  .object({ url: z.string(), title: z.string(), description: z.string(), mediaId: z.string().nullable() })
  .meta({ id: 'Card' })
export type Card = z.infer<typeof cardSchema>

export const mediaOperations = {
  uploadMedia: {
    method: 'POST',
    path: '/media',
    summary: 'Upload an image, a video or captions',
    access: 'write',
    upload: true,
    repeatable: true,
    response: z.object({ media: mediaSchema }),
    statuses: [201],
  },
  getMedia: {
    method: 'GET',
    path: '/media/:mediaId',
    summary: 'Describe a file',
    access: 'read',
    response: z.object({ media: mediaSchema }),
  },
  getMediaContent: {
    method: 'GET',
    path: '/media/:mediaId/content',
    summary: 'Download a file',
    access: 'read',
    query: z.strictObject({
      size: z
        .enum(['thumbnail'])
        .optional()
        .describe(`Of an image: a WebP of at most ${THUMBNAIL_SIDE} pixels a side.`),
    }),
    response: 'application/octet-stream',
  },
  previewCard: {
    method: 'POST',
    path: '/cards/preview',
    summary: 'Build the link card of a page',
    access: 'write',
    body: z.strictObject({ url: httpUrlSchema }),
    response: z.object({ card: cardSchema }),
  },
  previewPost: {
    method: 'GET',
    path: '/post-preview',
    summary: 'Read a Bluesky post, to quote it or reply to it',
    access: 'read',
    query: z.strictObject({ url: postReferenceSchema }),
    response: z.object({ post: z.object({ uri: z.string(), handle: z.string(), text: z.string() }) }),
  },
} as const satisfies OperationTable
