import { Hono } from 'hono'
import type { Context } from '@/lib/context'
import { Problem } from '@/lib/contract/problems'
import { checkHealth } from '@/lib/services/operations/health'
import { sameToken } from '@/lib/tokens'
import { bearerTokenOf } from '../authenticate'

const noStore = { 'Cache-Control': 'no-store' }

export function operationsRoutes(ctx: Context): Hono {
  const { metricsToken } = ctx.config
  const metrics =
    metricsToken && import('@/lib/services/operations/metrics').then((module) => module.createMetrics(ctx))

  return new Hono()
    .get('/api/health', async (c) => {
      const health = await checkHealth(ctx)
      return c.json(health, health.status === 'down' ? 503 : 200, noStore)
    })
    .get('/api/metrics', async (c) => {
      if (!metrics) throw new Problem('not_found', 'Metrics are off. Set METRICS_TOKEN to turn them on.')
      if (!sameToken(bearerTokenOf(c.req.raw) ?? '', metricsToken)) {
        throw new Problem('unauthenticated', 'Send the header `Authorization: Bearer <METRICS_TOKEN>`.')
      }
      const { contentType, render } = await metrics
      return c.body(await render(), 200, { ...noStore, 'Content-Type': contentType })
    })
}
