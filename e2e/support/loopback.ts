import { randomInt } from 'node:crypto'
import { once } from 'node:events'
import { createServer, type RequestListener, type Server } from 'node:http'
import type { AddressInfo } from 'node:net'

export const LOOPBACK = '127.0.0.1'

export interface LocalServer {
  port: number
  url: string
  close(): Promise<void>
}

/** Serves on loopback alone, and never keeps the process alive. */
export async function serve(listener: RequestListener, port = 0): Promise<LocalServer> {
  // Closing an idle connection just as a client reuses it would be a fault that no test asked for.
  const server = createServer({ keepAliveTimeout: 0 }, listener).listen(port, LOOPBACK).unref()
  await once(server, 'listening')
  const address = server.address() as AddressInfo
  return { port: address.port, url: `http://${LOOPBACK}:${address.port}`, close: () => close(server) }
}

async function close(server: Server): Promise<void> {
  const closed = once(server.close(), 'close')
  server.closeAllConnections()
  await closed
}

/** From below the range of outgoing connections, so that none takes the port while its server restarts. */
export async function freePort(): Promise<number> {
  for (;;) {
    try {
      const server = await serve(() => {}, randomInt(10_000, 32_000))
      await server.close()
      return server.port
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error
    }
  }
}
