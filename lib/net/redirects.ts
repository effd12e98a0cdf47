import { unreachable } from './failures'

export interface Hop {
  url: URL
  method: string
  headers: Headers
  body: BodyInit | null
}

export const REDIRECT_STATUSES: ReadonlySet<number> = new Set([301, 302, 303, 307, 308])

/** Any header may be a credential, so only these follow a redirect to another origin. */
const HARMLESS_HEADERS = new Set(['accept', 'accept-encoding', 'accept-language', 'user-agent'])

/** The request that a redirect asks for. */
export function nextHop(hop: Hop, status: number, location: string): Hop {
  const url = URL.parse(location, hop.url)
  if (!url) throw unreachable(hop.url, 'it redirects to something that is not a URL')

  const sameOrigin = url.origin === hop.url.origin
  const keepsMethod = status >= 307 || hop.method === 'HEAD' || (status !== 303 && hop.method !== 'POST')
  const body = keepsMethod ? hop.body : null
  // A body may hold a password too, and a stream cannot be sent twice.
  if (body !== null && (!sameOrigin || body instanceof ReadableStream)) {
    throw unreachable(hop.url, `it asks for the request to be sent again to ${url.host}`)
  }

  const headers = new Headers(
    [...hop.headers].filter(
      ([name]) => HARMLESS_HEADERS.has(name) || (sameOrigin && (keepsMethod || !name.startsWith('content-'))),
    ),
  )
  return { url, method: keepsMethod ? hop.method : 'GET', headers, body }
}
