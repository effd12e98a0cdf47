import { z } from 'zod'
import { contentInputSchema } from './content'
import {
  flagInQuery,
  idSchema,
  instantSchema,
  manyInQuery,
  nextCursorSchema,
  pageQuery,
  periodQuery,
} from './fields'
import type { OperationTable } from './operation'
import { attemptSchema, calendarEntrySchema, postSchema, postStatuses } from './post'

export const idempotencyKeySchema = z
  .string()
  .min(1, 'A key has at least 1 character.')
  .max(255, 'A key has at most 255 characters.')

export const accountIdsSchema = z
  .array(idSchema)
  .min(1, 'Name at least one account.')
  .max(100)
  .refine((ids) => new Set(ids).size === ids.length, 'Name each account once.')

export const maxDelaySchema = z
  .int()
  .min(1)
  .max(30 * 24 * 60 * 60)
  .describe('Later than this, a post is missed and not published.')

export const createPostSchema = z
  .strictObject({
    accountIds: accountIdsSchema,
    ...contentInputSchema.shape,
    publishAt: instantSchema.optional().describe('Absent: publish now.'),
    slot: z
      .literal('next')
      .optional()
      .describe("In place of `publishAt`: the accounts' next free posting slot."),
    idempotencyKey: idempotencyKeySchema
      .optional()
      .describe('Or the `Idempotency-Key` header. The body wins.'),
    maxDelaySeconds: maxDelaySchema.optional(),
    replaces: idSchema.optional().describe('Cancel that post and create this one: both or neither.'),
  })
  .refine(({ publishAt, slot }) => !(publishAt && slot), {
    path: ['slot'],
    error: 'Give publishAt or slot, not both.',
  })
export type CreatePostInput = z.output<typeof createPostSchema>

const createdPostSchema = z.object({
  post: postSchema,
  replayed: z.boolean(),
  contentMismatch: z.literal(true).optional().describe('The key was first used with other content.'),
})
export type CreatedPost = z.infer<typeof createdPostSchema>

const postFilters = {
  status: manyInQuery(z.enum(postStatuses)).optional(),
  accountId: manyInQuery(idSchema).optional(),
}

const listPostsSchema = z.strictObject({
  ...postFilters,
  ...periodQuery,
  q: z.string().max(300).optional().describe('Words that the text must hold, in any case and order.'),
  idempotencyKey: idempotencyKeySchema.optional(),
  sourceId: idSchema.optional(),
  attention: flagInQuery.optional().describe('Only posts with an open failure or a target in trouble.'),
  held: flagInQuery.optional().describe('Only posts that fell due during a pause.'),
  includeReplaced: flagInQuery.optional(),
  order: z.enum(['asc', 'desc']).default('desc').describe('By `dueAt`.'),
  ...pageQuery,
})
export type ListPostsInput = z.output<typeof listPostsSchema>

const calendarSchema = z.strictObject({ ...postFilters, from: instantSchema, to: instantSchema })
export type CalendarInput = z.output<typeof calendarSchema>

const newTimeSchema = z.strictObject({ publishAt: instantSchema.optional().describe('Absent: now.') })
const onePost = z.object({ post: postSchema })
const creates = {
  method: 'POST',
  access: 'write',
  response: createdPostSchema,
  statuses: [201, 202, 200],
  repeatable: true,
} as const
const changes = { method: 'POST', access: 'write', response: onePost, repeatable: true } as const

export const postOperations = {
  createPost: { ...creates, path: '/posts', summary: 'Publish or schedule a post', body: createPostSchema },
  validatePost: {
    method: 'POST',
    path: '/posts/validate',
    summary: 'Check a post, storing nothing',
    access: 'write',
    body: createPostSchema,
    response: z.object({ valid: z.literal(true), publishAt: z.string().nullable() }),
    repeatable: true,
  },
  listPosts: {
    method: 'GET',
    path: '/posts',
    summary: 'List and search posts',
    access: 'read',
    query: listPostsSchema,
    response: z.object({ posts: z.array(postSchema), nextCursor: nextCursorSchema }),
  },
  getPost: {
    method: 'GET',
    path: '/posts/:postId',
    summary: 'Get a post',
    access: 'read',
    response: onePost,
  },
  listAttempts: {
    method: 'GET',
    path: '/posts/:postId/attempts',
    summary: "Read a post's log of attempts",
    access: 'read',
    response: z.object({ attempts: z.array(attemptSchema) }),
  },
  cancelPost: { ...changes, path: '/posts/:postId/cancel', summary: 'Cancel a post' },
  movePost: {
    ...creates,
    path: '/posts/:postId/move',
    summary: 'Replace a post with the same one at another time',
    body: newTimeSchema,
  },
  retryPost: {
    ...creates,
    path: '/posts/:postId/retry',
    summary: 'Post again to the accounts that failed',
    body: newTimeSchema,
  },
  releasePost: { ...changes, path: '/posts/:postId/release', summary: 'Publish a post that a pause held' },
  dismissPost: {
    ...changes,
    path: '/posts/:postId/dismiss',
    summary: 'Stop flagging a failure, and give up any held targets',
  },
  getCalendar: {
    method: 'GET',
    path: '/calendar',
    summary: 'List the posts of a period in brief. Cancelled ones appear only when asked for',
    access: 'read',
    query: calendarSchema,
    response: z.object({ entries: z.array(calendarEntrySchema), truncated: z.boolean() }),
  },
} as const satisfies OperationTable
