import { Readable } from 'node:stream'
import { Agent, type Dispatcher } from 'undici'
import { Problem } from '@/lib/contract/problems'
import { isTrustedHost } from './addresses'
import { describeFailure, unreachable } from './failures'
import { assertPublicUrl, publicLookup } from './guard'
import { type Hop, nextHop, REDIRECT_STATUSES } from './redirects'
import { ACCEPTED_ENCODINGS, toResponse } from './response'

interface GuardedInit extends RequestInit {
  /** For the whole exchange: every redirect, and reading the body. */
  timeoutMs?: number
  /** For the answer's body, after decompression. */
  maxBytes?: number
  /** Only for an address from the operator's own settings. It does not extend to redirects. */
  trusted?: boolean
}

/**
 * `fetch` for addresses that a user chose. Throws `address_refused` when the request was not sent, and
 * `address_unreachable` for any other failure, also while the body is read.
 */
export type GuardedFetch = (url: string | URL, init?: GuardedInit) => Promise<Response>

const DEFAULT_TIMEOUT_MS = 15_000
const DEFAULT_MAX_BYTES = 2_000_000
const MAX_REDIRECTS = 8
const USER_AGENT = 'Tidings (Bluesky scheduler)'

function firstHop(address: string | URL, init: GuardedInit): Hop {
  const url = URL.parse(address)
  if (!url) throw new Problem('address_refused', `${address} is not a URL. Begin it with https://.`)
  const headers = new Headers(init.headers)
  if (!headers.has('user-agent')) headers.set('user-agent', USER_AGENT)
  if (!headers.has('accept-encoding')) headers.set('accept-encoding', ACCEPTED_ENCODINGS)
  return { url, method: init.method?.toUpperCase() ?? 'GET', headers, body: init.body ?? null }
}

function sendableBody({ body, headers }: Hop): string | Uint8Array | Readable | null {
  if (body === null || typeof body === 'string' || body instanceof Uint8Array) return body
  const encoded = new Response(body)
  const type = encoded.headers.get('content-type')
  if (type && !headers.has('content-type')) headers.set('content-type', type)
  return Readable.from(encoded.body ?? [], { objectMode: false })
}

export function createGuardedFetch(config: { trustedHosts: string[] }): GuardedFetch {
  const trustedHosts = new Set(config.trustedHosts.map((host) => host.toLowerCase()))
  // The caller's time limit is the only one. Two pools, so that a guarded request never reuses a trusted socket.
  const options = { headersTimeout: 0, bodyTimeout: 0, autoSelectFamily: true }
  const anywhere = new Agent(options)
  const publicOnly = new Agent({ ...options, connect: { lookup: publicLookup } })

  // undici's `request`, not its `fetch`, which is slower and keeps a copy of a streamed body in memory.
  function send(hop: Hop, trusted: boolean, signal: AbortSignal): Promise<Dispatcher.ResponseData> {
    const { url, method, headers } = hop
    if (url.protocol !== 'https:' && url.protocol !== 'http:') {
      throw new Problem(
        'address_refused',
        `A ${url.protocol} address cannot be fetched. Use an https:// one.`,
      )
    }
    const unguarded = trusted || isTrustedHost(url, trustedHosts)
    if (!unguarded) assertPublicUrl(url)
    const body = sendableBody(hop)
    const path = url.pathname + url.search
    const agent = unguarded ? anywhere : publicOnly
    return agent.request({ origin: url.origin, path, method, headers, body, signal })
  }

  return async (address, init = {}): Promise<Response> => {
    const { timeoutMs = DEFAULT_TIMEOUT_MS, maxBytes = DEFAULT_MAX_BYTES, redirect = 'follow' } = init
    const first = firstHop(address, init)
    let hop = first

    const deadline = new AbortController()
    const signal = init.signal ? AbortSignal.any([init.signal, deadline.signal]) : deadline.signal
    const timer = setTimeout(() => {
      deadline.abort(unreachable(hop.url, `it did not answer within ${timeoutMs / 1000} s`))
    }, timeoutMs).unref()
    const explain = (error: unknown): unknown =>
      signal.aborted ? signal.reason : describeFailure(hop.url, error)

    try {
      for (let redirects = 0; ; redirects++) {
        const answer = await untilAborted(send(hop, hop === first && init.trusted === true, signal), signal)
        const { location } = answer.headers
        if (redirect === 'manual' || !REDIRECT_STATUSES.has(answer.statusCode) || !location) {
          answer.body.once('close', () => clearTimeout(timer)).on('error', () => {})
          return toResponse(answer, hop.method, { url: hop.url, maxBytes, explain })
        }
        void answer.body.dump()
        if (redirect === 'error') throw unreachable(hop.url, 'it answered with a redirect')
        if (redirects === MAX_REDIRECTS) throw unreachable(first.url, 'it redirects too many times')
        hop = nextHop(hop, answer.statusCode, String(location))
      }
    } catch (error) {
      const failure = explain(error)
      clearTimeout(timer)
      deadline.abort()
      // A write that was redirected has been sent once, whatever became of the redirect.
      if (failure instanceof Problem && hop !== first && first.method !== 'GET') {
        throw new Problem('address_unreachable', failure.message, { cause: failure })
      }
      throw failure
    }
  }
}

/** undici heeds a signal only once it has a connection, and connecting can take longer than the time limit. */
function untilAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason)
    signal.addEventListener('abort', abort)
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort))
  })
}
