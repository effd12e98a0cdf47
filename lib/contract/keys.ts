import { z } from 'zod'
import { emptySchema, nameSchema, nextCursorSchema, pageQuery } from './fields'
import type { OperationTable } from './operation'

const apiKeySchema = z
  .object({
    id: z.string(),
    name: z.string(),
    hint: z.string().describe("The key's last characters."),
    readOnly: z.boolean(),
    createdAt: z.string(),
    lastUsedAt: z.string().nullable(),
  })
  .meta({ id: 'ApiKey' })
export type ApiKey = z.infer<typeof apiKeySchema>

const createKeySchema = z.strictObject({ name: nameSchema, readOnly: z.boolean().default(false) })
export type CreateKeyInput = z.output<typeof createKeySchema>

// A key cannot make keys, or revoking a leaked one would not be enough.
export const keyOperations = {
  createKey: {
    method: 'POST',
    path: '/keys',
    summary: 'Make an API key. Its secret is shown once',
    access: 'own',
    body: createKeySchema,
    response: z.object({ key: apiKeySchema, secret: z.string() }),
    statuses: [201],
  },
  listKeys: {
    method: 'GET',
    path: '/keys',
    summary: 'List API keys',
    access: 'own',
    query: z.strictObject(pageQuery),
    response: z.object({ keys: z.array(apiKeySchema), nextCursor: nextCursorSchema }),
  },
  revokeKey: {
    method: 'DELETE',
    path: '/keys/:keyId',
    summary: 'Revoke an API key',
    access: 'own',
    response: emptySchema,
  },
} as const satisfies OperationTable
