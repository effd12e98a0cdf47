import { z } from 'zod'
import { contentInputSchema } from './content'
import { emptySchema, idSchema, instantSchema, nextCursorSchema, pageQuery } from './fields'
import type { OperationTable } from './operation'
import { authorSchema } from './post'
import { idempotencyKeySchema, maxDelaySchema } from './posts'
import { recurrenceSchema } from './series'

/** The body of `POST /posts`, which may still lack accounts or text, or be over Bluesky's limits. */
export const draftContentSchema = z
  .strictObject({
    accountIds: z.array(idSchema).max(100).default([]),
    ...contentInputSchema.shape,
    publishAt: instantSchema.optional(),
    slot: z.literal('next').optional(),
    recurrence: recurrenceSchema.optional().describe('For a draft of a repeating post.'),
    maxDelaySeconds: maxDelaySchema.optional(),
    replaces: idSchema.optional().describe('The post or series that it is an edit of.'),
  })
  .meta({ id: 'DraftContent' })
export type DraftContent = z.output<typeof draftContentSchema>

const draftSchema = z
  .object({
    id: z.string(),
    idempotencyKey: z.string().describe('Send it with the post, and the draft can be posted only once.'),
    revision: z.int(),
    content: draftContentSchema,
    usedBy: z.string().nullable().describe('The post or series that was made with its key.'),
    author: authorSchema.describe('Who saved it last.'),
    createdAt: z.string(),
    updatedAt: z.string(),
  })
  .meta({ id: 'Draft' })
export type Draft = z.infer<typeof draftSchema>

const saveDraftSchema = z.strictObject({
  revision: z
    .int()
    .min(0)
    .max(1e9)
    .default(0)
    .describe('The revision that you edited, or 0 for a new draft.'),
  content: draftContentSchema,
  idempotencyKey: idempotencyKeySchema
    .optional()
    .describe('Read only when the draft is made. Absent: `draft:` and its id.'),
})
export type SaveDraftInput = z.output<typeof saveDraftSchema> & { draftId: string }

const listDraftsSchema = z.strictObject(pageQuery)
export type ListDraftsInput = z.output<typeof listDraftsSchema>

const deleteDraftSchema = z.strictObject({
  revision: z.coerce
    .number<number>()
    .int()
    .min(0)
    .max(1e9)
    .optional()
    .describe('Only if it is still this one.'),
})
export type DeleteDraftInput = z.output<typeof deleteDraftSchema> & { draftId: string }

export function defaultDraftKey(draftId: string): string {
  return `draft:${draftId}`
}

const oneDraft = z.object({ draft: draftSchema })
const path = '/drafts/:draftId'

export const draftOperations = {
  saveDraft: {
    method: 'PUT',
    path,
    summary: 'Make or change a draft, under an id that you choose',
    access: 'write',
    body: saveDraftSchema,
    response: oneDraft,
    repeatable: true,
  },
  listDrafts: {
    method: 'GET',
    path: '/drafts',
    summary: 'List the drafts that have not been posted, last changed first',
    access: 'read',
    query: listDraftsSchema,
    response: z.object({ drafts: z.array(draftSchema), nextCursor: nextCursorSchema }),
  },
  getDraft: { method: 'GET', path, summary: 'Get a draft', access: 'read', response: oneDraft },
  deleteDraft: {
    method: 'DELETE',
    path,
    summary: 'Delete a draft',
    access: 'write',
    query: deleteDraftSchema,
    response: emptySchema,
  },
} as const satisfies OperationTable
