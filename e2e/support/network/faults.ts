import type { OutgoingHttpHeaders } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Exchange } from './exchange'

export type Fault = (exchange: Exchange) => void | Promise<void>

export const passOn: Fault = async ({ forward, reply }) => reply(await forward())

/** The PDS never sees the request. */
export function respond(status: number, body: object, headers: OutgoingHttpHeaders = {}): Fault {
  return ({ reply }) =>
    reply({ status, headers: { 'content-type': 'application/json', ...headers }, body: JSON.stringify(body) })
}

export const failBeforeCommit: Fault = respond(500, { error: 'InternalServerError' })

export const expiredOAuthToken: Fault = respond(
  401,
  { error: 'invalid_token' },
  { 'www-authenticate': 'DPoP error="invalid_token"' },
)

/** With `always`, the PDS is down. */
export const dropBeforeCommit: Fault = ({ drop }) => drop()

/** The PDS never sees the request, and the caller is never answered. */
export const hang: Fault = () => {}

export const loseReply: Fault = async ({ forward, drop }) => {
  await forward()
  drop()
}

export const hangAfterCommit: Fault = async ({ forward }) => {
  await forward()
}

export const badGatewayAfterCommit: Fault = async ({ forward, reply }) => {
  await forward()
  reply({ status: 502, headers: { 'content-type': 'text/html' }, body: '<h1>502 Bad Gateway</h1>' })
}

/** Holds the request for some milliseconds or until a promise resolves, then goes on with `next`. */
export function delay(until: number | Promise<unknown>, next: Fault = passOn): Fault {
  return async (exchange) => {
    await (typeof until === 'number' ? sleep(until) : until)
    await next(exchange)
  }
}

/** The caller's connection breaks at once, yet its request reaches the PDS later. */
export function landLate(until: number | Promise<unknown>): Fault {
  return (exchange) => {
    exchange.drop()
    return delay(until, hangAfterCommit)(exchange)
  }
}

const policies = {
  writes: { limit: 5000, windowSeconds: 3600 },
  logins: { limit: 30, windowSeconds: 300 },
  address: { limit: 3000, windowSeconds: 300 },
}

/** A 429 with the PDS's own headers, until `resetAt` (milliseconds, rounded up to a second). */
export function rateLimit(resetAt: number, policy: keyof typeof policies = 'writes'): Fault {
  const { limit, windowSeconds } = policies[policy]
  const reset = Math.ceil(resetAt / 1000)
  return (exchange) => {
    const secondsLeft = Math.ceil(reset - Date.now() / 1000)
    if (secondsLeft <= 0) return passOn(exchange)
    const headers = {
      'ratelimit-limit': limit,
      'ratelimit-remaining': 0,
      'ratelimit-reset': reset,
      'ratelimit-policy': `${limit};w=${windowSeconds}`,
      'retry-after': String(secondsLeft),
    }
    return respond(429, { error: 'RateLimitExceeded', message: 'Rate Limit Exceeded' }, headers)(exchange)
  }
}
