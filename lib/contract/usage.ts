import { z } from 'zod'
import { periodQuery } from './fields'
import type { OperationTable } from './operation'

const counts = { total: z.int(), posts: z.int(), reposts: z.int() }

const usageSchema = z
  .object({
    ...counts,
    rows: z.array(z.object({ day: z.string().describe('A date in UTC.'), accountId: z.string(), ...counts })),
  })
  .meta({ id: 'Usage' })
export type Usage = z.infer<typeof usageSchema>

const usageQuerySchema = z.strictObject(periodQuery)
export type UsageInput = z.output<typeof usageQuerySchema>

export const usageOperations = {
  getUsage: {
    method: 'GET',
    path: '/usage',
    summary: 'Count what was published, by day and account',
    access: 'read',
    query: usageQuerySchema,
    response: z.object({ usage: usageSchema }),
  },
} as const satisfies OperationTable
