import { Problem } from '@/lib/contract/problems'
import { DAY, fromNow, MINUTE, SECOND } from '@/lib/core/durations'

/** What a call that did not succeed tells us. Only after `unknown` may it have taken effect. */
type Failure =
  | { kind: 'unknown' }
  | { kind: 'unsent' }
  | { kind: 'limited'; until: Date; wholeHost: boolean }
  | { kind: 'token_expired' }
  | { kind: 'login_ended' }
  | { kind: 'refused'; error: string }

export class BlueskyError extends Error {
  override readonly name = 'BlueskyError'
  readonly failure: Failure

  constructor(failure: Failure, message: string, options?: ErrorOptions) {
    super(message, options)
    this.failure = failure
  }
}

/** Whether Bluesky refused the call, with this error name if one is given. */
export function isRefusal(
  error: unknown,
  name?: string,
): error is BlueskyError & { failure: { kind: 'refused' } } {
  if (!(error instanceof BlueskyError) || error.failure.kind !== 'refused') return false
  return name === undefined || error.failure.error === name
}

const TOKEN_ERRORS = ['ExpiredToken', 'InvalidToken']
/** The window of the limit on all requests from one address. The others are per account. */
const HOST_POLICY = /^3000;w=300$/

/** `error` is the name that the server gave, or null if the answer was not in its format at all. */
export function classify(status: number, headers: Headers, error: string | null): Failure {
  if (status === 429) {
    return {
      kind: 'limited',
      until: resetOf(headers),
      wholeHost: HOST_POLICY.test(headers.get('ratelimit-policy') ?? ''),
    }
  }
  if (status === 413) return { kind: 'refused', error: 'PayloadTooLarge' }
  // A proxy that gave up, or sent a page of its own, says nothing of the server behind it.
  const fromProxy = error === null || status === 408 || status === 499
  if (status < 400 || status >= 500 || fromProxy) return { kind: 'unknown' }
  return TOKEN_ERRORS.includes(error) ? { kind: 'token_expired' } : { kind: 'refused', error }
}

function resetOf(headers: Headers): Date {
  const untilReset = Number(headers.get('ratelimit-reset') ?? Number.NaN) * SECOND - Date.now()
  const retryAfter = Number(headers.get('retry-after') ?? Number.NaN) * SECOND
  const wait = [untilReset, retryAfter].find(Number.isFinite) ?? MINUTE
  return fromNow(Math.min(Math.max(wait, SECOND), DAY))
}

/** For calls made while a user waits: the same failure as an answer of the API. */
export function toProblem(error: BlueskyError): Problem {
  const { failure, message, cause } = error
  switch (failure.kind) {
    case 'limited': {
      const retryAfterSeconds = Math.ceil((failure.until.getTime() - Date.now()) / SECOND)
      return new Problem('rate_limited', `Bluesky's rate limit lifts in ${retryAfterSeconds} s.`, {
        retryAfterSeconds,
      })
    }
    case 'token_expired':
    case 'login_ended':
      return new Problem('account_disconnected', "The account's login has ended. Reconnect it.")
    case 'refused':
      return new Problem('bluesky_refused', message)
    case 'unsent':
    case 'unknown':
      return cause instanceof Problem && cause.code === 'address_refused'
        ? cause
        : new Problem('bluesky_unavailable', message)
  }
}
