import type { RequestListener } from 'node:http'
import type { Context } from '@/lib/context'
import { createWebRuntime } from '@/lib/http/web-runtime'
import { packageRoot } from '@/lib/package-root'

/** Loads the built Next app into this process. Next keeps global state, so a process can do this once. */
export async function loadPages(ctx: Context): Promise<RequestListener> {
  Object.assign(globalThis, { tidings: createWebRuntime(ctx) })
  Object.assign(process.env, { NODE_ENV: 'production', NEXT_TELEMETRY_DISABLED: '1' })
  const { default: next } = await import('next')
  const app = next({ dir: packageRoot, hostname: ctx.config.host, port: ctx.config.port })
  await app.prepare()
  const handle = app.getRequestHandler()
  return (request, response) => {
    handle(request, response).catch((err) => {
      ctx.log.error({ err }, 'A page failed')
      response.destroy()
    })
  }
}
