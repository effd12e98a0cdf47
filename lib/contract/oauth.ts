import { z } from 'zod'
import { identifierSchema } from './accounts'
import type { OperationTable } from './operation'

/** Outside the API: a browser or a PDS asks for these. */
export const OAUTH_PATHS = {
  callback: '/oauth/callback',
  metadata: '/oauth/client-metadata.json',
  keys: '/oauth/jwks.json',
}

export const oauthOperations = {
  connectAccount: {
    method: 'POST',
    path: '/accounts/connect',
    summary: 'Begin connecting an account with OAuth',
    access: 'manage',
    body: z.strictObject({
      handle: identifierSchema,
      returnUrl: z
        .string()
        .max(2048)
        .optional()
        .describe('A page of this server. It gets `connected`, or `error` and `message`, in its query.'),
    }),
    response: z.object({ authorizeUrl: z.string() }),
  },
} as const satisfies OperationTable
