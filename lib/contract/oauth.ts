import { z } from 'zod'
import { identifierSchema } from './accounts'
import type { OperationTable } from './operation'

export const oauthOperations = {
  connectAccount: {
    method: 'POST',
    path: '/accounts/connect',
    summary: 'Begin connecting an account with OAuth',
    access: 'manage',
    body: z.strictObject({ handle: identifierSchema, returnUrl: z.string().max(2048).optional() }),
    response: z.object({ authorizeUrl: z.string() }),
  },
} as const satisfies OperationTable
