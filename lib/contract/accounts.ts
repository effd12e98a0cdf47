import { z } from 'zod'
import { labelsSchema, langsSchema, replyGateSchema } from './content'
import { flagInQuery, httpUrlSchema, nextCursorSchema, pageQuery } from './fields'
import type { OperationTable } from './operation'

export const accountStatuses = ['connected', 'needs_reconnect', 'disconnected'] as const
export const loginKinds = ['app_password', 'oauth'] as const

const accountDefaultsSchema = z.strictObject({
  langs: langsSchema.optional(),
  labels: labelsSchema.optional(),
  replyGate: replyGateSchema.optional(),
  requireAltText: z.boolean().optional().describe('Refuse media with no alt text, through the API too.'),
})
export type AccountDefaults = z.infer<typeof accountDefaultsSchema>

export const accountSchema = z
  .object({
    id: z.string(),
    did: z.string(),
    handle: z.string(),
    displayName: z.string().nullable(),
    avatarUrl: z.string().nullable().describe('A path on this server.'),
    service: z.string().describe("The account's PDS."),
    status: z.enum(accountStatuses),
    loginKind: z.enum(loginKinds),
    loginExpiresAt: z.string().nullable().describe('When the login ends, however often it is renewed.'),
    limitedUntil: z.string().nullable().describe("When Bluesky's rate limit on it lifts."),
    pausedAt: z.string().nullable(),
    defaults: accountDefaultsSchema.describe('What the composer starts with.'),
    createdAt: z.string(),
  })
  .meta({ id: 'Account' })
export type Account = z.infer<typeof accountSchema>

/** People paste handles with the @ in front. */
export const identifierSchema = z
  .string()
  .trim()
  .overwrite((identifier) => identifier.replace(/^@/, ''))
  .min(1, 'Enter the handle, such as name.bsky.social.')
  .max(320)

const addAccountSchema = z.strictObject({
  identifier: identifierSchema.describe('A handle, a DID or an email address.'),
  password: z.string().trim().min(1, 'Enter the app password.').max(256),
  service: httpUrlSchema.optional().describe('The PDS, where the handle does not lead to it.'),
})
export type AddAccountInput = z.output<typeof addAccountSchema>

const oneAccount = z.object({ account: accountSchema })
const path = '/accounts/:accountId'

export const accountOperations = {
  addAccount: {
    method: 'POST',
    path: '/accounts',
    summary: 'Connect or reconnect an account with an app password',
    access: 'manage',
    body: addAccountSchema,
    response: oneAccount,
    statuses: [201, 200],
  },
  listAccounts: {
    method: 'GET',
    path: '/accounts',
    summary: 'List accounts',
    access: 'read',
    query: z.strictObject({
      ...pageQuery,
      limit: pageQuery.limit.unwrap().default(500),
      includeDisconnected: flagInQuery.optional(),
    }),
    response: z.object({ accounts: z.array(accountSchema), nextCursor: nextCursorSchema }),
  },
  getAccount: { method: 'GET', path, summary: 'Get an account', access: 'read', response: oneAccount },
  updateAccount: {
    method: 'PATCH',
    path,
    summary: "Set an account's defaults",
    access: 'manage',
    body: z.strictObject({ defaults: accountDefaultsSchema }),
    response: oneAccount,
    repeatable: true,
  },
  disconnectAccount: {
    method: 'DELETE',
    path,
    summary: 'Forget the credentials of an account, and fail its waiting posts',
    access: 'manage',
    response: oneAccount,
    repeatable: true,
  },
  getAvatar: {
    method: 'GET',
    path: `${path}/avatar`,
    summary: "Download an account's picture",
    access: 'read',
    query: z.strictObject({ version: z.string().max(100).optional() }),
    response: 'image/webp',
  },
  suggestHandles: {
    method: 'GET',
    path: `${path}/handles`,
    summary: 'Suggest handles to mention',
    access: 'write',
    query: z.strictObject({ q: z.string().min(1).max(253) }),
    response: z.object({
      handles: z.array(z.object({ handle: z.string(), displayName: z.string().nullable() })),
    }),
  },
} as const satisfies OperationTable
