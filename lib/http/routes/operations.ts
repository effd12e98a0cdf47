import { Hono } from 'hono'
import type { Context } from '@/lib/context'
import { checkHealth } from '@/lib/services/operations/health'

export function operationsRoutes(ctx: Context): Hono {
  return new Hono().get('/api/health', async (c) => {
    const health = await checkHealth(ctx)
    return c.json(health, health.status === 'down' ? 503 : 200, { 'Cache-Control': 'no-store' })
  })
}
