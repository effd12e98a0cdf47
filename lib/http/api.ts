import { Hono } from 'hono'
import { methodNotAllowed } from 'hono/method-not-allowed'
import type { Context } from '@/lib/context'
import { Problem } from '@/lib/contract/problems'
import { problemResponse } from './problem-response'
import { type ApiEnv, requestLog } from './request-log'
import { restRoutes } from './rest'
import { mcpRoutes } from './routes/mcp'
import { oauthRoutes } from './routes/oauth'
import { operationsRoutes } from './routes/operations'
import { schedulerRoutes } from './routes/scheduler'

/** Whether a path is answered here. Next has the pages, and next-auth's routes. */
export function isApiPath(pathname: string): boolean {
  return /^\/(api\/(?!auth\/)|oauth\/)/.test(pathname)
}

export function createApi(ctx: Context): Hono<ApiEnv> {
  const app = new Hono<ApiEnv>()
  app.use(requestLog(ctx))
  app.use(
    methodNotAllowed({
      app,
      onMethodNotAllowed(c, methods) {
        const response = problemResponse(
          ctx,
          new Problem('method_not_allowed', `Use ${methods.join(' or ')} here.`),
          c.var.requestId,
        )
        response.headers.set('Allow', methods.join(', '))
        return response
      },
    }),
  )
  app.route('/', restRoutes(ctx))
  app.route('/', schedulerRoutes(ctx))
  app.route('/', operationsRoutes(ctx))
  app.route('/', oauthRoutes(ctx))
  app.route(
    '/',
    mcpRoutes(ctx, async (request) => app.fetch(request)),
  )
  app.notFound((c) =>
    problemResponse(
      ctx,
      new Problem('not_found', 'There is no such call. See /api/v1/openapi.json.'),
      c.var.requestId,
    ),
  )
  app.onError((error, c) => problemResponse(ctx, error, c.var.requestId))
  return app
}
