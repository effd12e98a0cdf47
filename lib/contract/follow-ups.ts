import { z } from 'zod'
import { postReferenceSchema } from './content'
import { idSchema, instantSchema, manyInQuery, nextCursorSchema, pageQuery } from './fields'
import type { OperationTable } from './operation'

export const followUpKinds = ['repost', 'delete'] as const
export const followUpStatuses = ['pending', 'held', 'done', 'undone', 'failed', 'cancelled'] as const
export type FollowUpStatus = (typeof followUpStatuses)[number]

const YEAR_SECONDS = 366 * 24 * 60 * 60

const createFollowUpSchema = z
  .strictObject({
    kind: z.enum(followUpKinds),
    targetId: idSchema.optional().describe('Absent: a deletion takes every target, a repost the first.'),
    accountId: idSchema.optional().describe("Who reposts. Absent: the target's own account."),
    afterSeconds: z.int().min(1).max(YEAR_SECONDS).optional().describe('Counted from when it is published.'),
    at: instantSchema.optional().describe('In place of `afterSeconds`. With neither: now.'),
  })
  .refine(({ afterSeconds, at }) => !(afterSeconds && at), {
    path: ['at'],
    error: 'Give afterSeconds or at, not both.',
  })
  .refine(({ kind, accountId }) => kind === 'repost' || !accountId, {
    path: ['accountId'],
    error: 'Only a repost takes an account. To delete the post from one account, give its targetId.',
  })
export type CreateFollowUpInput = z.output<typeof createFollowUpSchema>

const followUpSchema = z
  .object({
    id: z.string(),
    kind: z.enum(followUpKinds),
    status: z
      .enum(followUpStatuses)
      .describe('`held`: it fell due during a pause. A deletion is held only after a restore.'),
    postId: z.string(),
    targetId: z.string(),
    accountId: z.string().describe('The account that reposts or deletes.'),
    excerpt: z.string().describe("The beginning of the post's text."),
    afterSeconds: z.int().nullable(),
    dueAt: z.string().describe('With `afterSeconds`, an estimate until the post is published.'),
    doneAt: z.string().nullable(),
    error: z.string().nullable().describe('Why it failed or, while it is pending, what is in its way.'),
  })
  .meta({ id: 'FollowUp' })
export type FollowUp = z.infer<typeof followUpSchema>

const listFollowUpsSchema = z.strictObject({
  postId: idSchema.optional(),
  status: manyInQuery(z.enum(followUpStatuses)).optional(),
  ...pageQuery,
})
export type ListFollowUpsInput = z.output<typeof listFollowUpsSchema>

const changes = {
  method: 'POST',
  access: 'write',
  response: z.object({ followUp: followUpSchema }),
  repeatable: true,
} as const

export const followUpOperations = {
  createFollowUp: {
    method: 'POST',
    path: '/posts/:postId/follow-ups',
    summary: 'Repost or delete a post, later or now. A repost replaces the one before it',
    access: 'write',
    body: createFollowUpSchema,
    response: z.object({ followUps: z.array(followUpSchema).describe('One for each target.') }),
    statuses: [201],
  },
  listFollowUps: {
    method: 'GET',
    path: '/follow-ups',
    summary: 'List follow-ups, newest first',
    access: 'read',
    query: listFollowUpsSchema,
    response: z.object({ followUps: z.array(followUpSchema), nextCursor: nextCursorSchema }),
  },
  cancelFollowUp: {
    ...changes,
    path: '/follow-ups/:followUpId/cancel',
    summary: 'Cancel a follow-up, or give up one that failed',
  },
  releaseFollowUp: {
    ...changes,
    path: '/follow-ups/:followUpId/release',
    summary: 'Carry out now a follow-up that a pause held, or that failed',
  },
  undoRepost: {
    ...changes,
    path: '/reposts/undo',
    summary: "Take back an account's repost of a post",
    body: z.strictObject({ accountId: idSchema, url: postReferenceSchema }),
    response: z.object({ undone: z.literal(true) }),
  },
} as const satisfies OperationTable
