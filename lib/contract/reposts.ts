import { z } from 'zod'
import { postReferenceSchema } from './content'
import { idSchema } from './fields'
import type { OperationTable } from './operation'

const repostSchema = z
  .object({ accountId: z.string(), uri: z.string(), subjectUri: z.string() })
  .meta({ id: 'Repost' })
export type Repost = z.infer<typeof repostSchema>

export const repostOperations = {
  repostTarget: {
    method: 'POST',
    path: '/posts/:postId/targets/:targetId/repost',
    summary: "Repost a published target from the target's own account",
    access: 'write',
    response: z.object({ repost: repostSchema }),
    repeatable: true,
  },
  createRepost: {
    method: 'POST',
    path: '/reposts',
    summary: 'Repost any post',
    access: 'write',
    body: z.strictObject({ accountId: idSchema, url: postReferenceSchema }),
    response: z.object({ repost: repostSchema }),
    repeatable: true,
  },
} as const satisfies OperationTable
