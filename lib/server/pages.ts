import type { RequestListener } from 'node:http'
import { format, stripVTControlCharacters } from 'node:util'
import type { Logger } from 'pino'
import type { Context } from '@/lib/context'
import { createWebRuntime } from '@/lib/http/web-runtime'
import { packageRoot } from '@/lib/package-root'

/** Loads the built Next app into this process. Next keeps global state, so a process can do this once. */
export async function loadPages(ctx: Context): Promise<RequestListener> {
  Object.assign(globalThis, { tidings: createWebRuntime(ctx) })
  Object.assign(process.env, { NODE_ENV: 'production', NEXT_TELEMETRY_DISABLED: '1' })
  sendConsoleTo(ctx.log)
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

const consoleLevels = { log: 'debug', info: 'debug', warn: 'warn', error: 'error' } as const

/** Next takes no logger, and prints to the console. */
function sendConsoleTo(log: Logger): void {
  for (const [method, level] of Object.entries(consoleLevels)) {
    console[method as keyof typeof consoleLevels] = (...args: unknown[]) => {
      const err = args.find((arg) => arg instanceof Error)
      const words = format(...args.filter((arg) => arg !== err))
      log[level]({ err }, stripVTControlCharacters(words).trim())
    }
  }
}
