/** As much of OpenAPI 3.1 as the page shows. */
export interface ApiDocument {
  info: { version: string; description: string }
  servers: [{ url: string }]
  tags: { name: string; description: string }[]
  paths: PathItems
  webhooks: PathItems
  components: { schemas: Record<string, Schema>; responses: Record<string, Answer> }
}

type PathItems = Record<string, Record<string, OperationObject>>
export type Content = Record<string, { schema: Schema; example?: unknown }>

export interface Answer {
  $ref?: string
  description?: string
  content?: Content
}

interface Parameter {
  name: string
  in: 'path' | 'query' | 'header'
  required?: boolean
  description?: string
  schema: Schema
}

interface OperationObject {
  operationId: string
  summary: string
  description?: string
  tags?: string[]
  security: Record<string, unknown>[]
  parameters?: Parameter[]
  requestBody?: { content: Content }
  responses: Record<string, Answer>
}

export interface Schema {
  $ref?: string
  type?: string | string[]
  format?: string
  description?: string
  const?: unknown
  enum?: unknown[]
  default?: unknown
  anyOf?: Schema[]
  items?: Schema
  properties?: Record<string, Schema>
  required?: string[]
}

export interface Endpoint extends OperationObject {
  method: string
  /** For an event, its type. */
  path: string
  isEvent: boolean
}

export interface Chapter {
  name: string
  description: string
  endpoints: Endpoint[]
}

export function chaptersOf({ tags, paths, webhooks }: ApiDocument): Chapter[] {
  const calls = endpointsOf(paths, false)
  return [
    ...tags.map((tag) => ({ ...tag, endpoints: calls.filter((call) => call.tags?.includes(tag.name)) })),
    {
      name: 'Events',
      description: 'What Tidings sends to a webhook.',
      endpoints: endpointsOf(webhooks, true),
    },
  ]
}

function endpointsOf(items: PathItems, isEvent: boolean): Endpoint[] {
  return Object.entries(items).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      ...operation,
      method: method.toUpperCase(),
      path,
      isEvent,
    })),
  )
}

export function nameInRef(ref: string): string {
  return ref.slice(ref.lastIndexOf('/') + 1)
}
