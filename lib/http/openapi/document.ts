import { z } from 'zod'
import {
  createDocument,
  type ZodOpenApiOperationObject,
  type ZodOpenApiPathsObject,
  type ZodOpenApiResponsesObject,
} from 'zod-openapi'
import type { Operation } from '@/lib/contract/operation'
import { API_PATH, operations } from '@/lib/contract/operations'
import { problemSchema } from '@/lib/contract/problems'
import manifest from '@/package.json' with { type: 'json' }
import { examples } from './examples'
import { INTRODUCTION, tagOf, tags, whoMayCall } from './prose'
import { webhookRequests } from './webhooks'

type Document = ReturnType<typeof createDocument>

const binary = { schema: { type: 'string', format: 'binary' } } as const

const asForm = { 'multipart/form-data': { schema: z.object({ file: z.file() }) } }

const createPostHeaders = z.object({
  'Idempotency-Key': z.string().optional().describe('In place of `idempotencyKey` in the body.'),
  Prefer: z.string().optional().describe('`wait=10` answers within 10 seconds, even with targets pending.'),
})

/** Made from the table of operations, whose schemas are the ones that validate requests. */
const document = buildDocument()

/** Only the cookie's name depends on the settings. */
export function documentFor(cookieName: string): Document {
  const securitySchemes = {
    apiKey: { type: 'http', scheme: 'bearer', description: 'An API key, which belongs to one project.' },
    login: { type: 'apiKey', in: 'cookie', name: cookieName, description: "The web app's own login." },
  } as const
  return { ...document, components: { ...document.components, securitySchemes } }
}

function buildDocument(): Document {
  const paths: ZodOpenApiPathsObject = {}
  for (const [name, operation] of Object.entries<Operation>(operations)) {
    const path = operation.path.replace(/:(\w+)/g, '{$1}')
    paths[path] = { ...paths[path], [operation.method.toLowerCase()]: describeOperation(name, operation) }
  }
  return createDocument({
    openapi: '3.1.0',
    info: { title: 'Tidings API', version: manifest.version, description: INTRODUCTION },
    servers: [{ url: API_PATH }],
    tags: tags.map(({ name, description }) => ({ name, description })),
    paths,
    webhooks: webhookRequests,
    components: {
      responses: {
        Problem: {
          description: 'A refusal or a failure. `code` is stable, and `detail` says what to do.',
          headers: z.object({ 'Retry-After': z.int().optional().describe('Seconds to wait, with a 429.') }),
          content: { 'application/problem+json': { schema: problemSchema } },
        },
      },
    },
  })
}

function describeOperation(name: string, operation: Operation): ZodOpenApiOperationObject {
  const pathNames = operation.path.match(/(?<=:)\w+/g) ?? []
  return {
    operationId: name,
    summary: operation.summary,
    description: whoMayCall[operation.access],
    tags: [tagOf(operation)],
    security: securityOf(operation),
    requestParams: {
      path: z.object(Object.fromEntries(pathNames.map((parameter) => [parameter, z.string()]))),
      ...(operation.query && { query: operation.query }),
      ...(operation === operations.createPost && { header: createPostHeaders }),
    },
    requestBody: requestBodyOf(operation, examples[name as keyof typeof examples]),
    responses: responsesOf(operation),
  }
}

function securityOf({ access }: Operation): ZodOpenApiOperationObject['security'] {
  if (access === 'public') return []
  return access === 'user' || access === 'own' ? [{ login: [] }] : [{ apiKey: [] }, { login: [] }]
}

function requestBodyOf(operation: Operation, example: unknown): ZodOpenApiOperationObject['requestBody'] {
  const { body, upload } = operation
  if (upload)
    return {
      required: true,
      content: { 'application/octet-stream': binary, ...(operation === operations.uploadMedia && asForm) },
    }
  return body && { required: true, content: { 'application/json': { schema: body, example } } }
}

function responsesOf({ response, statuses = [200] }: Operation): ZodOpenApiResponsesObject {
  // A stored file is served under its own media type.
  const answer = response === 'application/octet-stream' ? '*/*' : response
  const content =
    typeof answer === 'string' ? { [answer]: binary } : { 'application/json': { schema: answer } }
  const describe = (status: number): string => {
    if (status === 201) return 'Created.'
    if (status === 202) return 'Accepted, to be done later.'
    return statuses.length > 1 ? 'It was there already.' : 'Done.'
  }
  const problem = { $ref: '#/components/responses/Problem' }
  return {
    ...Object.fromEntries(statuses.map((status) => [status, { description: describe(status), content }])),
    '4XX': problem,
    '5XX': problem,
  }
}
