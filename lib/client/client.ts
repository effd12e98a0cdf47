import type { InputOf, Operation, ResultOf } from '@/lib/contract/operation'
import { type Operations, operations } from '@/lib/contract/operations'
import type { Post } from '@/lib/contract/post'
import { PROJECT_HEADER } from '@/lib/contract/web-runtime'
import { newId } from '@/lib/core/ids'
import { readProblem } from './read-problem'
import { type Fields, splitInput } from './request'
import { withRetries } from './retries'
import { type WaitOptions, waitForPost } from './wait-for-post'

const DEFAULT_RETRIES = 5

export interface ClientOptions {
  /** With or without `/api/v1`. Empty in a page that Tidings serves. */
  baseUrl: string
  apiKey?: string
  /** For cookie calls. An API key has its own project. */
  projectId?: string
  /** How often a call that is safe to repeat is tried again. Five unless set; 0 turns it off. */
  retries?: number
  /** Called before each wait for a retry. */
  onRetry?: (error: Error, delayMs: number) => void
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
export type Client = { [Name in keyof Operations]: Method<Operations[Name]> } & {
  /** Polls until no target is pending. */
  waitForPost(input: { postId: string }, options?: WaitOptions): Promise<{ post: Post }>
}

export function createClient(settings: ClientOptions): Client {
  const methods = Object.entries<Operation>(operations).map(([name, operation]) => [
    name,
    (input: Fields = {}, options: CallOptions = {}) => call(settings, operation, input, options),
  ])
  const client: Client = {
    ...Object.fromEntries(methods),
    waitForPost: (input, options = {}) =>
      waitForPost(() => client.getPost(input, { signal: options.signal }), options),
  }
  return client
}

async function call(
  settings: ClientOptions,
  operation: Operation,
  input: Fields,
  { signal, headers: extraHeaders }: CallOptions,
): Promise<unknown> {
  const repeatable = operation.method === 'GET' || operation.repeatable
  const retries = repeatable ? (settings.retries ?? DEFAULT_RETRIES) : 0
  const { url, body } = splitInput(operation, input)
  const headers = new Headers({
    ...(operation.body && { 'Content-Type': 'application/json' }),
    ...(settings.apiKey && { Authorization: `Bearer ${settings.apiKey}` }),
    ...(settings.projectId && { [PROJECT_HEADER]: settings.projectId }),
    ...extraHeaders,
  })
  // Creating a post is repeatable only under a key. One in the body wins over this one.
  if (operation === operations.createPost && retries > 0 && !headers.has('Idempotency-Key')) {
    headers.set('Idempotency-Key', newId('req'))
  }

  const send = settings.fetch ?? fetch
  const address = settings.baseUrl.replace(/(\/api\/v1)?\/?$/, '') + url
  return withRetries({ retries, signal, onRetry: settings.onRetry }, async () => {
    const response = await send(address, {
      method: operation.method,
      body,
      signal,
      headers: Object.fromEntries(headers),
    })
    if (!response.ok) throw await readProblem(response)
    return typeof operation.response === 'string' ? response : response.json()
  })
}
