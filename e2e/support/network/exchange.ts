import { once } from 'node:events'
import {
  request as httpRequest,
  type IncomingHttpHeaders,
  type IncomingMessage,
  type OutgoingHttpHeaders,
  type ServerResponse,
} from 'node:http'
import { pipeline } from 'node:stream'
import { buffer } from 'node:stream/consumers'
import { claimsOf } from './tokens'

/** An entry of the proxy's log. Times are in milliseconds since the epoch. */
export interface PdsRequest {
  /** The last word of an XRPC method, such as `putRecord`, or else the path. */
  method: string
  /** The DID or, for a login or a lookup, the handle. */
  account: string | undefined
  /** The query and the JSON body together. */
  input: Record<string, unknown>
  /** The caller's port, which is the same for requests that share a connection. */
  connection: number | undefined
  receivedAt: number
  /** Set only if the PDS itself answered. For a write, the commit was just before. */
  answeredAt?: number
  status?: number
}

interface Answer {
  status: number
  headers: OutgoingHttpHeaders
  body: Buffer | string
}

/** One request on its way through the proxy. A fault decides what becomes of it. */
export interface Exchange {
  request: PdsRequest
  headers: IncomingHttpHeaders
  /** Sends it to the PDS, telling the caller nothing. */
  forward(): Promise<Answer>
  reply(answer: Answer): void
  /** Breaks the caller's connection. */
  drop(): void
}

export async function openExchange(
  incoming: IncomingMessage,
  outgoing: ServerResponse,
  pdsUrl: string,
): Promise<Exchange> {
  const receivedAt = Date.now()
  const { headers } = incoming
  const url = new URL(pdsUrl + incoming.url)
  // Read whole, a request can still land after its caller has gone. Only an upload is too large for that.
  const body = url.pathname.endsWith('.uploadBlob') ? undefined : await buffer(incoming)
  const json = headers['content-type']?.startsWith('application/json') ? body : undefined
  const input = { ...Object.fromEntries(url.searchParams), ...(json?.length && JSON.parse(String(json))) }
  const claims = claimsOf(headers)
  const request: PdsRequest = {
    method: url.pathname.replace(/^\/xrpc\/.*\./, ''),
    account: claims?.sub ?? claims?.iss ?? input.repo ?? input.did ?? input.identifier ?? input.handle,
    input,
    connection: incoming.socket.remotePort,
    receivedAt,
  }
  return {
    request,
    headers,
    async forward() {
      const upstream = httpRequest(url, { method: incoming.method, headers })
      if (body) upstream.end(body)
      else pipeline(incoming, upstream, (error) => error && upstream.destroy(error))
      const [response] = (await once(upstream, 'response')) as [IncomingMessage]
      // A refused upload may break off after its answer has come.
      upstream.on('error', () => {})
      request.answeredAt = Date.now()
      request.status = response.statusCode
      return { status: response.statusCode ?? 502, headers: response.headers, body: await buffer(response) }
    },
    reply: (answer) => outgoing.writeHead(answer.status, answer.headers).end(answer.body),
    drop: () => outgoing.destroy(),
  }
}
