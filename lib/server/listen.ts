import { once } from 'node:events'
import { createServer, type IncomingMessage, type RequestListener } from 'node:http'
import type { AddressInfo } from 'node:net'
import { HOUR } from '@/lib/core/durations'
import { OperatorError } from '@/lib/operator-error'

interface Listener {
  port: number
  /** Starts answering. Requests that came earlier have waited for this. */
  serve(handler: RequestListener): void
  /** Takes no more requests, and gives those in progress a while to finish. */
  close(): Promise<void>
}

const UPLOAD_TIMEOUT_MS = HOUR
/** Longer than common proxies keep a connection, so that they are the ones to close it. */
const KEEP_ALIVE_MS = 125_000
const CLOSE_GRACE_MS = 10_000
const CLOSE_SWEEP_MS = 50

export async function listen(host: string, port: number): Promise<Listener> {
  const ready = Promise.withResolvers<RequestListener>()
  const server = createServer(
    { requestTimeout: UPLOAD_TIMEOUT_MS, keepAliveTimeout: KEEP_ALIVE_MS },
    async (request, response) => {
      response.once('finish', () => discardBody(request))
      const handle = await ready.promise
      handle(request, response)
    },
  )
  await once(server.listen(port, host), 'listening').catch((cause: NodeJS.ErrnoException) => {
    throw new OperatorError(
      cause.code === 'EADDRINUSE'
        ? `Port ${port} is in use. Stop what is using it, or set PORT to another.`
        : `Cannot listen on ${host}, port ${port} (${cause.code}). Check HOST and PORT.`,
    )
  })

  async function close(): Promise<void> {
    if (!server.listening) return
    ready.resolve((_request, response) => response.writeHead(503).end())
    const sweep = setInterval(() => server.closeIdleConnections(), CLOSE_SWEEP_MS)
    const deadline = setTimeout(() => server.closeAllConnections(), CLOSE_GRACE_MS)
    await once(server.close(), 'close')
    clearInterval(sweep)
    clearTimeout(deadline)
  }

  return { port: (server.address() as AddressInfo).port, serve: ready.resolve, close }
}

/** A refusal can leave a reader stalled in the body, behind which the connection's next request would be lost. */
function discardBody(request: IncomingMessage): void {
  request.removeAllListeners('data').resume()
}
