import { z } from 'zod'

/** Every error code that the API answers with, and its HTTP status. */
export const problemStatuses = {
  malformed_request: 400,
  unauthenticated: 401,
  invalid_credentials: 401,
  forbidden: 403,
  cross_site_request: 403,
  not_found: 404,
  method_not_allowed: 405,
  conflict: 409,
  not_cancellable: 409,
  not_replaceable: 409,
  not_published: 409,
  draft_conflict: 409,
  last_owner: 409,
  account_disconnected: 409,
  too_large: 413,
  invalid_request: 422,
  invalid_link: 422,
  invalid_media: 422,
  invalid_file: 422,
  ambiguous_dates: 422,
  no_free_slot: 422,
  limit_reached: 422,
  address_refused: 422,
  address_unreachable: 422,
  account_not_found: 422,
  login_refused: 422,
  login_expires_first: 422,
  bluesky_refused: 422,
  rate_limited: 429,
  internal_error: 500,
  bluesky_unavailable: 502,
  unavailable: 503,
  storage_full: 507,
} as const

export type ProblemCode = keyof typeof problemStatuses

const fieldErrorSchema = z.object({
  path: z.string().describe('The field at fault, such as `thread.1.text`.'),
  message: z.string(),
})
export type FieldError = z.infer<typeof fieldErrorSchema>

export const problemSchema = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    code: z.enum(Object.keys(problemStatuses) as [ProblemCode]),
    detail: z.string().describe('What went wrong, and what to do about it.'),
    errors: z.array(fieldErrorSchema).optional(),
  })
  .meta({ id: 'Problem' })
export type ProblemBody = z.infer<typeof problemSchema>

interface ProblemOptions extends ErrorOptions {
  errors?: FieldError[]
  retryAfterSeconds?: number
}

/** An error meant for the user. Services throw it, the API sends it, and the client throws it again. */
export class Problem extends Error {
  override readonly name = 'Problem'
  readonly code: ProblemCode
  readonly status: number
  readonly errors: FieldError[] | undefined
  readonly retryAfterSeconds: number | undefined

  constructor(code: ProblemCode, detail: string, options: ProblemOptions = {}) {
    super(detail, options)
    this.code = code
    this.status = problemStatuses[code]
    this.errors = options.errors
    this.retryAfterSeconds = options.retryAfterSeconds
  }
}

const ERRORS_IN_DETAIL = 3

export function invalid(errors: FieldError[], code: ProblemCode = 'invalid_request'): Problem {
  const detail = errors
    .slice(0, ERRORS_IN_DETAIL)
    .map(({ path, message }) => (path ? `${path}: ${message}` : message))
    .join(' ')
  return new Problem(code, detail, { errors })
}

export function notFound(noun: string, id: string): Problem {
  return new Problem('not_found', `This project has no ${noun} with the id ${id}.`)
}

/** A refusal changed nothing. After any other error, the request may or may not have taken effect. */
export function isRefused(error: unknown): error is Problem {
  return error instanceof Problem && error.status < 500
}
