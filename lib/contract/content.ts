import { parseLanguageString } from '@atproto/syntax'
import { z } from 'zod'
import { parsePostUrl } from '@/lib/core/post-url'
import { httpUrlSchema, idSchema } from './fields'

export const MAX_THREAD_PARTS = 50
export const MAX_IMAGES = 10
export const MAX_CARD_TITLE = 300
export const MAX_CARD_DESCRIPTION = 1000

const langSchema = z
  .string()
  .max(35)
  .refine((tag) => parseLanguageString(tag) !== null, 'Use a language tag, such as en or pt-BR.')

export const langsSchema = z.array(langSchema).max(3, 'Bluesky allows 3 languages.')
export const labelsSchema = z.array(z.enum(['sexual', 'nudity', 'porn', 'graphic-media'])).max(4)
export const replyGateSchema = z.array(z.enum(['mentioned', 'following', 'followers'])).max(3)

export const postReferenceSchema = z
  .string()
  .max(2048)
  .refine(parsePostUrl, "Use a post's URL, such as https://bsky.app/profile/NAME/post/KEY, or its at:// URI.")
  .describe("A post's bsky.app URL or at:// URI.")

const captionSchema = z.strictObject({ lang: langSchema, mediaId: idSchema })

const mediaInputSchema = z
  .strictObject({
    id: idSchema.optional(),
    url: httpUrlSchema.optional().describe('Fetched when the post is created.'),
    alt: z.string().max(10_000).optional(),
    captions: z.array(captionSchema).max(20).optional().describe('For a video: uploaded WebVTT files.'),
  })
  .refine(({ id, url }) => (id === undefined) !== (url === undefined), 'Give either an id or a url.')

const linkSchema = z
  .union([
    httpUrlSchema,
    z.strictObject({
      url: httpUrlSchema,
      title: z.string().max(MAX_CARD_TITLE).optional(),
      description: z.string().max(MAX_CARD_DESCRIPTION).optional(),
      mediaId: idSchema.optional(),
    }),
  ])
  .nullable()
  .describe(
    "A link card. Absent: the text's last URL. Null: none. An object: a card that you write yourself.",
  )

const partInputSchema = z.strictObject({
  text: z.string().max(20_000).default(''),
  media: z.array(mediaInputSchema).max(MAX_IMAGES, `A post holds at most ${MAX_IMAGES} images.`).optional(),
  link: linkSchema.optional(),
  quote: postReferenceSchema.optional(),
})
export type PartInput = z.output<typeof partInputSchema>

const wholePostFields = {
  replyTo: postReferenceSchema.optional(),
  langs: langsSchema.optional(),
  labels: labelsSchema.optional(),
  replyGate: replyGateSchema.optional().describe('Who may reply. Empty: nobody. Absent: everybody.'),
  allowQuotes: z.boolean().optional(),
}

/** What a post says, as a client writes it. */
export const contentInputSchema = partInputSchema.extend({
  thread: z
    .array(partInputSchema)
    .max(MAX_THREAD_PARTS - 1, `A thread has at most ${MAX_THREAD_PARTS} parts, the first included.`)
    .optional(),
  ...wholePostFields,
})
export type ContentInput = z.output<typeof contentInputSchema>

const attachmentSchema = z.object({
  id: z.string(),
  kind: z.enum(['image', 'video']),
  width: z.int(),
  height: z.int(),
  alt: z.string(),
  captions: z.array(captionSchema).optional(),
})

const partSchema = z.object({
  text: z.string(),
  media: z.array(attachmentSchema).optional(),
  link: linkSchema.optional(),
  quote: z.string().optional(),
})
export type Part = z.output<typeof partSchema>

/** What a post says, as it is stored: the same, with each file fetched and measured. */
export const contentSchema = partSchema.extend({ thread: z.array(partSchema).optional(), ...wholePostFields })
export type Content = z.output<typeof contentSchema>

export function partsOf<AnyPart>(content: AnyPart & { thread?: AnyPart[] }): AnyPart[] {
  return [content, ...(content.thread ?? [])]
}

/** Every stored file that the content names, as written or as stored. */
export function mediaIdsOf(content: Content | ContentInput): string[] {
  const ids = partsOf<Part | PartInput>(content).flatMap(({ media = [], link }) => [
    ...media.flatMap(({ id, captions = [] }) => [id, ...captions.map(({ mediaId }) => mediaId)]),
    typeof link === 'object' ? link?.mediaId : undefined,
  ])
  return [...new Set(ids.filter((id) => id !== undefined))]
}

/** The input that writes this content again. */
export function toContentInput(content: Content): ContentInput {
  const toPartInput = ({ text, media, link, quote }: Part): PartInput => ({
    text,
    media: media?.map(({ id, alt, captions }) => ({ id, alt, captions })),
    link,
    quote,
  })
  const { thread, replyTo, langs, labels, replyGate, allowQuotes } = content
  return {
    ...toPartInput(content),
    thread: thread?.map(toPartInput),
    replyTo,
    langs,
    labels,
    replyGate,
    allowQuotes,
  }
}
