import { Hono } from 'hono'
import type { Context } from '@/lib/context'
import type { Operation } from '@/lib/contract/operation'
import { API_PATH, operations } from '@/lib/contract/operations'
import { authorise } from './authenticate'
import type { Reply } from './handler'
import { handlers } from './handlers'
import { createRateLimit } from './rate-limit'
import { readInput } from './read-input'

type AnyHandler = (ctx: Context, call: object) => Promise<unknown>

/** Serves every operation of the contract in the same way: authorise, limit, validate, handle. */
export function restRoutes(ctx: Context): Hono {
  const app = new Hono().basePath(API_PATH)
  const countRequest = createRateLimit(ctx.config.apiRateLimit)

  for (const [name, operation] of Object.entries<Operation>(operations)) {
    const handle = handlers[name as keyof typeof handlers] as AnyHandler
    app.on(operation.method, operation.path, async (c) => {
      const caller = await authorise(ctx, c.req.raw, operation.access)
      await countRequest(caller.actor?.author.id ?? caller.user?.id ?? 'nobody')
      const input = await readInput(c, operation)
      const reply: Reply = {
        status: operation.statuses?.[0] ?? 200,
        headers: { 'Cache-Control': 'no-store' },
      }
      const result = await handle(ctx, { ...caller, input, request: c.req.raw, reply })
      return result instanceof Response ? result : Response.json(result, reply)
    })
  }
  return app
}
