import type { InputOf, Operation, ResultOf } from '@/lib/contract/operation'
import { API_PATH, type Operations, operations } from '@/lib/contract/operations'
import { Problem, problemSchema } from '@/lib/contract/problems'
import { PROJECT_HEADER } from '@/lib/contract/web-runtime'

export interface ClientOptions {
  /** Empty in a page that Tidings serves. */
  baseUrl: string
  apiKey?: string
  /** For cookie calls. An API key has its own project. */
  projectId?: string
  fetch?: (url: string, init: RequestInit) => Promise<Response>
}

export interface CallOptions {
  signal?: AbortSignal
  headers?: Record<string, string>
}

type Method<Op extends Operation> =
  object extends InputOf<Op>
    ? (input?: InputOf<Op>, options?: CallOptions) => Promise<ResultOf<Op>>
    : (input: InputOf<Op>, options?: CallOptions) => Promise<ResultOf<Op>>

/** A method for each operation. A refusal is thrown as a `Problem`. */
export type Client = { [Name in keyof Operations]: Method<Operations[Name]> }

type Fields = Record<string, unknown>

export function createClient(client: ClientOptions): Client {
  const methods = Object.entries<Operation>(operations).map(([name, operation]) => [
    name,
    (input: Fields = {}, options: CallOptions = {}) => call(client, operation, input, options),
  ])
  return Object.fromEntries(methods)
}

/** The address of an operation, for an image or a download link. */
export function urlOf<Name extends keyof Operations>(
  name: Name,
  input: InputOf<Operations[Name]> & { projectId?: string },
): string {
  return splitInput(operations[name], input as Fields).url
}

async function call(
  client: ClientOptions,
  operation: Operation,
  input: Fields,
  options: CallOptions,
): Promise<unknown> {
  const { url, body } = splitInput(operation, input)
  const response = await (client.fetch ?? fetch)(client.baseUrl.replace(/\/$/, '') + url, {
    method: operation.method,
    body,
    signal: options.signal,
    headers: {
      ...(operation.body && { 'Content-Type': 'application/json' }),
      ...(client.apiKey && { Authorization: `Bearer ${client.apiKey}` }),
      ...(client.projectId && { [PROJECT_HEADER]: client.projectId }),
      ...options.headers,
    },
  })
  if (!response.ok) throw await readProblem(response)
  return typeof operation.response === 'string' ? response : response.json()
}

function splitInput(operation: Operation, input: Fields): { url: string; body?: BodyInit } {
  const { file, ...fields } = input
  const path = operation.path.replace(/:(\w+)/g, (_, name: string) => {
    const value = encodeURIComponent(String(fields[name]))
    delete fields[name]
    return value
  })
  const query = new URLSearchParams()
  for (const [name, value] of Object.entries(fields)) {
    if (operation.body && !operation.query?.shape[name]) continue
    for (const item of [value ?? []].flat()) query.append(name, String(item))
    delete fields[name]
  }
  return {
    url: `${API_PATH}${path}${query.size > 0 ? `?${query}` : ''}`,
    body: operation.body ? JSON.stringify(fields) : (file as Blob | undefined),
  }
}

/** A proxy in front of Tidings may answer with an error page of its own. */
export async function readProblem(response: Response): Promise<Problem> {
  const retryAfterSeconds = Number(response.headers.get('Retry-After')) || undefined
  const { data } = problemSchema.safeParse(await response.json().catch(() => null))
  if (data) return new Problem(data.code, data.detail, { errors: data.errors, retryAfterSeconds })
  return new Problem('unavailable', `The server answered with HTTP ${response.status}.`, {
    retryAfterSeconds,
  })
}
