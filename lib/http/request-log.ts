import type { MiddlewareHandler } from 'hono'
import type { Context } from '@/lib/context'
import { newId } from '@/lib/core/ids'

export interface ApiEnv {
  Variables: { requestId: string }
}

/** Gives each request an id and a log line. Queries are left out, since some hold tokens. */
export function requestLog(ctx: Context): MiddlewareHandler<ApiEnv> {
  return async (c, next) => {
    const requestId = newId('req')
    const startedAt = performance.now()
    c.set('requestId', requestId)
    await next()
    c.header('Request-Id', requestId)
    c.header('X-Content-Type-Options', 'nosniff')

    const { method, path } = c.req
    const { status } = c.res
    // Dashboards and health checks poll.
    const level = method === 'GET' && status < 400 ? 'debug' : 'info'
    const ms = Math.round(performance.now() - startedAt)
    ctx.log[level](
      { requestId, method, path, status, ms, location: c.res.headers.get('Location')?.split('?')[0] },
      'request',
    )
  }
}
