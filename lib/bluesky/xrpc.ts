import { z } from 'zod'
import type { Context } from '@/lib/context'
import { Problem } from '@/lib/contract/problems'
import { SECOND } from '@/lib/core/durations'
import type { GuardedFetch } from '@/lib/net/guarded-fetch'
import { BlueskyError, classify } from './errors'

export type FetchInit = NonNullable<Parameters<GuardedFetch>[1]>

/** A server, with whatever credentials we have for it. */
export interface Endpoint {
  fetch(path: string, init: FetchInit): Promise<Response>
}

export interface XrpcCall<Answer> extends FetchInit {
  params?: Record<string, string | number>
  json?: unknown
  /** The part of the answer that we rely on. */
  answer: z.ZodType<Answer>
}

const TIMEOUT = 15 * SECOND
const MAX_MESSAGE_LENGTH = 300

/** A server's words end up in the database, which cannot hold every string. */
export const serverTextSchema = z
  .string()
  .overwrite((text) => text.slice(0, MAX_MESSAGE_LENGTH).toWellFormed().replaceAll('\0', ''))

const errorSchema = z
  .object({ error: serverTextSchema.default(''), message: serverTextSchema.default('') })
  .catch({ error: '', message: '' })

/** `trusted` is for the addresses in the operator's own settings. */
export function endpointAt(
  ctx: Context,
  origin: string,
  options: { token?: string; trusted?: boolean } = {},
): Endpoint {
  return {
    fetch: (path, init) =>
      ctx.fetch(new URL(path, origin), {
        ...init,
        trusted: options.trusted,
        headers: { ...init.headers, ...(options.token && { authorization: `Bearer ${options.token}` }) },
      }),
  }
}

/** One request, never repeated. Every way in which it can fail is a `BlueskyError`. */
export async function xrpc<Answer>(
  endpoint: Endpoint,
  method: string,
  call: XrpcCall<Answer>,
): Promise<Answer> {
  const { params = {}, json, answer, ...init } = call
  const query = new URLSearchParams(Object.entries(params).map(([name, value]) => [name, String(value)]))
  const body = json === undefined ? init.body : JSON.stringify(json)
  return request(endpoint, `/xrpc/${method}${query.size > 0 ? `?${query}` : ''}`, answer, {
    method: body ? 'POST' : 'GET',
    ...init,
    body,
    headers: { ...(json !== undefined && { 'content-type': 'application/json' }), ...init.headers },
  })
}

export async function request<Answer>(
  endpoint: Endpoint,
  path: string,
  answer: z.ZodType<Answer>,
  init: FetchInit = {},
): Promise<Answer> {
  const response = await endpoint
    .fetch(path, { timeoutMs: TIMEOUT, redirect: 'manual', ...init })
    .catch(noAnswer)
  const body: unknown = await response.json().catch(() => undefined)
  if (!response.ok) {
    const { error, message } = errorSchema.parse(body)
    const failure = classify(response.status, response.headers, error || message ? error : null)
    throw new BlueskyError(
      failure,
      `Bluesky answered ${response.status}: ${message || error || 'no reason given'}`,
    )
  }
  const parsed = answer.safeParse(body)
  if (!parsed.success)
    throw new BlueskyError({ kind: 'unknown' }, "Bluesky's answer was cut short or unreadable.")
  return parsed.data
}

function noAnswer(cause: unknown): never {
  if (cause instanceof BlueskyError) throw cause
  const kind = cause instanceof Problem && cause.code === 'address_refused' ? 'unsent' : 'unknown'
  throw new BlueskyError({ kind }, cause instanceof Problem ? cause.message : 'Bluesky did not answer.', {
    cause,
  })
}
