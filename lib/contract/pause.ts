import { z } from 'zod'
import { accountSchema } from './accounts'
import type { OperationTable } from './operation'
import { projectSchema } from './projects'

const switches = { method: 'POST', access: 'write', repeatable: true } as const
const heldPosts = z.int().describe('Posts that fell due meanwhile. List them with `GET /posts?held=true`.')

export const pauseOperations = {
  pauseProject: {
    ...switches,
    path: '/project/pause',
    summary: 'Hold all scheduled posts',
    response: z.object({ project: projectSchema }),
  },
  resumeProject: {
    ...switches,
    path: '/project/resume',
    summary: 'End the pause. What fell due stays held',
    response: z.object({ project: projectSchema, heldPosts }),
  },
  pauseAccount: {
    ...switches,
    path: '/accounts/:accountId/pause',
    summary: "Hold an account's scheduled posts",
    response: z.object({ account: accountSchema }),
  },
  resumeAccount: {
    ...switches,
    path: '/accounts/:accountId/resume',
    summary: "End an account's pause. What fell due stays held",
    response: z.object({ account: accountSchema, heldPosts }),
  },
} as const satisfies OperationTable
