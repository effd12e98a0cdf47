import { z } from 'zod'
import { contentSchema } from './content'

export const postStatuses = [
  'scheduled',
  'publishing',
  'published',
  'partial',
  'failed',
  'cancelled',
] as const
export type PostStatus = (typeof postStatuses)[number]

export const targetStatuses = ['pending', 'published', 'failed'] as const
export type TargetStatus = (typeof targetStatuses)[number]

const targetErrorSchema = z.object({
  code: z.enum([
    'cancelled',
    'missed',
    'account_disconnected',
    'rejected',
    'record_key_taken',
    'reference_not_found',
    'video_failed',
    'email_unconfirmed',
    'needs_reconnect',
    'rate_limited',
    'unreachable',
    'unconfirmed',
    'paused',
  ]),
  message: z.string(),
})
export type TargetError = z.infer<typeof targetErrorSchema>

export const targetSchema = z
  .object({
    id: z.string(),
    accountId: z.string(),
    status: z.enum(targetStatuses).describe('`failed` means that nothing is on Bluesky.'),
    uri: z.string(),
    url: z.string(),
    cid: z.string().nullable(),
    publishedAt: z.string().nullable(),
    deletedAt: z.string().nullable().describe('When Tidings deleted the post from Bluesky.'),
    nextAttemptAt: z.string().nullable(),
    held: z.boolean().describe('It fell due during a pause, and waits to be released.'),
    error: targetErrorSchema
      .nullable()
      .describe('Why it failed or, while it is pending, what is in its way.'),
  })
  .meta({ id: 'Target' })
export type Target = z.infer<typeof targetSchema>

export const authorSchema = z.object({
  kind: z.enum(['user', 'key']),
  id: z.string(),
  name: z.string().describe("The user's email or the key's name."),
})
export type Author = z.infer<typeof authorSchema>

export const postSchema = z
  .object({
    id: z.string(),
    idempotencyKey: z.string().nullable(),
    status: z.enum(postStatuses),
    ...contentSchema.shape,
    publishAt: z.string().nullable(),
    dueAt: z.string().describe('`publishAt`, or for a post published at once, when it was created.'),
    maxDelaySeconds: z.int(),
    createdAt: z.string(),
    author: authorSchema,
    sourceId: z.string().nullable().describe('The series or import that made it.'),
    replaces: z.string().nullable(),
    replacedBy: z.string().nullable(),
    retriedBy: z.string().nullable().describe('The latest post that retries its failed targets.'),
    dismissed: z.boolean().describe('Its failure was retried or dismissed.'),
    targets: z.array(targetSchema),
  })
  .meta({ id: 'Post' })
export type Post = z.infer<typeof postSchema>

export const attemptSchema = z
  .object({
    targetId: z.string(),
    at: z.string(),
    outcome: z.enum(['published', 'failed', 'waiting']),
    message: z.string(),
  })
  .meta({ id: 'Attempt' })
export type Attempt = z.infer<typeof attemptSchema>

export const calendarEntrySchema = z
  .object({
    id: z.string(),
    status: z.enum(postStatuses),
    dueAt: z.string(),
    excerpt: z.string(),
    accountIds: z.array(z.string()),
    parts: z.int(),
    mediaCount: z.int(),
    held: z.boolean().describe('It fell due during a pause, and waits to be released.'),
    deleted: z.boolean().describe('It has been deleted from every account.'),
    sourceId: z.string().nullable(),
  })
  .meta({ id: 'CalendarEntry' })
export type CalendarEntry = z.infer<typeof calendarEntrySchema>
