import { STATUS_CODES } from 'node:http'
import { BlueskyError, toProblem } from '@/lib/bluesky/errors'
import type { Context } from '@/lib/context'
import { Problem, type ProblemBody } from '@/lib/contract/problems'
import { isDatabaseUnavailable, isStorageFull } from '@/lib/services/operations/storage-errors'

/** Any error as an RFC 9457 answer. What was not meant for the user goes to the log alone. */
export function problemResponse(ctx: Context, error: unknown, requestId: string): Response {
  const { code, status, message, errors, retryAfterSeconds } = asProblem(error, requestId)
  if (status >= 500) ctx.log.error({ err: error, requestId }, 'request failed')
  const body: ProblemBody = {
    type: 'about:blank',
    title: STATUS_CODES[status] ?? '',
    status,
    code,
    detail: message,
    errors,
  }
  return Response.json(body, {
    status,
    headers: {
      'Content-Type': 'application/problem+json',
      ...(retryAfterSeconds !== undefined && { 'Retry-After': String(retryAfterSeconds) }),
      ...(status === 401 && { 'WWW-Authenticate': 'Bearer' }),
    },
  })
}

function asProblem(error: unknown, requestId: string): Problem {
  if (error instanceof Problem) return error
  if (error instanceof BlueskyError) return toProblem(error)
  if (isStorageFull(error))
    return new Problem('storage_full', "The server's disk is full. Free some space, then try again.")
  if (isDatabaseUnavailable(error)) {
    return new Problem(
      'unavailable',
      'The database cannot be reached. Try again with the same idempotency key.',
      { retryAfterSeconds: 1 },
    )
  }
  return new Problem(
    'internal_error',
    `Something went wrong on the server. Its log has more, under ${requestId}.`,
  )
}
