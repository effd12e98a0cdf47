import { z } from 'zod'
import { idSchema, manyInQuery, periodQuery } from './fields'
import type { OperationTable } from './operation'
import { postStatuses } from './post'

const exportPostsSchema = z.strictObject({
  status: manyInQuery(z.enum(postStatuses)).optional().describe('Absent: all but cancelled posts.'),
  accountId: manyInQuery(idSchema).optional(),
  ...periodQuery,
})
export type ExportPostsInput = z.output<typeof exportPostsSchema>

const downloads = { method: 'GET', access: 'read', response: 'text/csv' } as const

export const exportOperations = {
  exportPosts: {
    ...downloads,
    path: '/exports/posts',
    summary: 'Download posts as CSV, oldest first',
    query: exportPostsSchema,
  },
  exportUsage: {
    ...downloads,
    path: '/exports/usage',
    summary: 'Download usage by day and account as CSV',
    query: z.strictObject(periodQuery),
  },
} as const satisfies OperationTable
