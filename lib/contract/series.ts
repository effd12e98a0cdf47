import { z } from 'zod'
import { contentInputSchema, contentSchema } from './content'
import { instantSchema, manyInQuery, nextCursorSchema, pageQuery } from './fields'
import type { OperationTable } from './operation'
import { authorSchema, postSchema } from './post'
import { accountIdsSchema, idempotencyKeySchema, maxDelaySchema } from './posts'
import { timeZoneSchema, viewQuerySchema, wallTimeSchema, weekdaySchema } from './time-fields'

export const seriesStatuses = ['active', 'paused', 'ended'] as const

export const recurrenceSchema = z
  .strictObject({
    start: wallTimeSchema.describe('The first day, and the clock time of every occurrence.'),
    timeZone: timeZoneSchema,
    frequency: z.enum(['daily', 'weekly', 'monthly']).optional(),
    interval: z.int().min(1).max(366).optional().describe('Every so many days, weeks or months.'),
    weekdays: z.array(weekdaySchema).min(1).max(7).optional().describe("Absent: the first day's."),
    rrule: z.string().max(500).optional().describe('In place of `frequency`: `FREQ=MONTHLY;BYDAY=1MO`.'),
    until: z.iso.date('Use a date such as 2027-12-31.').optional().describe('The last day, included.'),
    count: z.int().min(1).max(1000).optional().describe('Occurrences in all, skipped ones included.'),
  })
  .meta({ id: 'Recurrence' })
export type Recurrence = z.infer<typeof recurrenceSchema>

const seriesInputSchema = z.strictObject({
  accountIds: accountIdsSchema,
  ...contentInputSchema.shape,
  recurrence: recurrenceSchema,
  maxDelaySeconds: maxDelaySchema.optional(),
})
export type SeriesInput = z.output<typeof seriesInputSchema>

const createSeriesSchema = seriesInputSchema.extend({
  idempotencyKey: idempotencyKeySchema.optional().describe('The same key again answers with the original.'),
})
export type CreateSeriesInput = z.output<typeof createSeriesSchema>

const seriesSchema = z
  .object({
    id: z.string(),
    status: z.enum(seriesStatuses),
    accountIds: z.array(z.string()),
    ...contentSchema.shape,
    recurrence: recurrenceSchema,
    maxDelaySeconds: z.int().nullable(),
    nextAt: z.string().nullable().describe('When it next posts.'),
    error: z.string().nullable().describe('Why its next post cannot be scheduled.'),
    author: authorSchema,
    createdAt: z.string(),
  })
  .meta({ id: 'Series' })
export type Series = z.infer<typeof seriesSchema>

const createdSeriesSchema = z.object({
  series: seriesSchema,
  replayed: z.boolean(),
  contentMismatch: z.literal(true).optional().describe('The key was first used with other content.'),
})
export type CreatedSeries = z.infer<typeof createdSeriesSchema>

const occurrenceSchema = z
  .object({
    seriesId: z.string(),
    occursAt: z.string(),
    excerpt: z.string(),
    accountIds: z.array(z.string()),
  })
  .meta({ id: 'Occurrence' })
export type Occurrence = z.infer<typeof occurrenceSchema>

const listSeriesSchema = z.strictObject({
  status: manyInQuery(z.enum(seriesStatuses)).optional(),
  ...pageQuery,
})
export type ListSeriesInput = z.output<typeof listSeriesSchema>

const occursAt = instantSchema.describe('The time that the rule gives the occurrence.')
const oneSeries = z.object({ series: seriesSchema })
const changes = { method: 'POST', access: 'write', response: oneSeries, repeatable: true } as const

export const seriesOperations = {
  createSeries: {
    method: 'POST',
    path: '/series',
    summary: 'Start a repeating post',
    access: 'write',
    body: createSeriesSchema,
    response: createdSeriesSchema,
    statuses: [201, 200],
  },
  listSeries: {
    method: 'GET',
    path: '/series',
    summary: 'List repeating posts, newest first',
    access: 'read',
    query: listSeriesSchema,
    response: z.object({ series: z.array(seriesSchema), nextCursor: nextCursorSchema }),
  },
  getSeries: {
    method: 'GET',
    path: '/series/:seriesId',
    summary: 'Get a repeating post',
    access: 'read',
    response: oneSeries,
  },
  updateSeries: {
    ...changes,
    method: 'PUT',
    path: '/series/:seriesId',
    summary: 'Change what a series posts from now on, where or when',
    body: seriesInputSchema,
  },
  pauseSeries: { ...changes, path: '/series/:seriesId/pause', summary: 'Pause a series' },
  resumeSeries: {
    ...changes,
    path: '/series/:seriesId/resume',
    summary: 'Go on with a series from its next occurrence',
  },
  endSeries: { ...changes, path: '/series/:seriesId/end', summary: 'End a series for good' },
  skipOccurrence: {
    ...changes,
    path: '/series/:seriesId/skip',
    summary: 'Leave out one occurrence',
    body: z.strictObject({ occursAt }),
  },
  moveOccurrence: {
    ...changes,
    path: '/series/:seriesId/move',
    summary: 'Post one occurrence at another time, or bring back a skipped one',
    body: z.strictObject({ occursAt, publishAt: instantSchema }),
    response: z.object({ post: postSchema }),
  },
  listOccurrences: {
    method: 'GET',
    path: '/occurrences',
    summary: 'List the coming occurrences of a period that are not posts yet',
    access: 'read',
    query: viewQuerySchema,
    response: z.object({ occurrences: z.array(occurrenceSchema) }),
  },
  previewRecurrence: {
    method: 'POST',
    path: '/series/preview',
    summary: 'Check a rule and see its next ten times',
    access: 'read',
    body: z.strictObject({ recurrence: recurrenceSchema }),
    response: z.object({ times: z.array(z.string()) }),
    repeatable: true,
  },
} as const satisfies OperationTable
