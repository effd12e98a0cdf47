import { Hono } from 'hono'
import type { Context } from '@/lib/context'
import { Problem } from '@/lib/contract/problems'
import { sameToken } from '@/lib/tokens'
import { runOnce } from '@/lib/worker/run-once'
import { bearerTokenOf } from '../authenticate'

/** For hosts that have cron and no long-lived process. */
export function schedulerRoutes(ctx: Context): Hono {
  return new Hono().on(['GET', 'POST'], '/api/scheduler', async (c) => {
    const { cronSecret } = ctx.config
    if (!cronSecret)
      throw new Problem('not_found', 'The scheduler route is off. Set CRON_SECRET to turn it on.')
    if (!sameToken(bearerTokenOf(c.req.raw) ?? '', cronSecret)) {
      throw new Problem('unauthenticated', 'Send the header `Authorization: Bearer <CRON_SECRET>`.')
    }
    return c.json(await runOnce(ctx), 200, { 'Cache-Control': 'no-store' })
  })
}
