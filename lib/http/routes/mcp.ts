import { Hono } from 'hono'
import { createClient } from '@/lib/client'
import type { Context } from '@/lib/context'
import { authenticateKey } from '../authenticate'
import { createRateLimit } from '../rate-limit'

/** The Model Context Protocol. Its tools are calls to the API, made with the caller's own key. */
export function mcpRoutes(ctx: Context, callApi: (request: Request) => Promise<Response>): Hono {
  // A tool's call counts as one to the API. This also counts the messages that make none, such as the handshake.
  const countMessage = createRateLimit(ctx.config.apiRateLimit)
  return new Hono().all('/api/mcp', async ({ req: { raw: request } }) => {
    await countMessage((await authenticateKey(ctx, request)).author.id)
    const client = createClient({
      baseUrl: new URL(request.url).origin,
      retries: 0,
      fetch: (url, init) => {
        const call = new Request(url, init)
        call.headers.set('Authorization', request.headers.get('Authorization') ?? '')
        return callApi(call)
      },
    })
    // The library is large, and most servers never need it.
    const { serveMcp } = await import('../mcp/server')
    return serveMcp(ctx, client, request)
  })
}
