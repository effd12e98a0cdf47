import { getRequestListener } from '@hono/node-server'
import { withCleanup } from '@/lib/async/cleanup'
import { type Config, localUrl } from '@/lib/config'
import type { Context } from '@/lib/context'
import { createApi, isApiPath } from '@/lib/http/api'
import { startWorker } from '@/lib/worker/worker'
import { listen } from './listen'
import { openContext } from './open-context'
import { serveOperatorCommands } from './operator-channel'
import { loadPages } from './pages'
import { reachDatabase } from './reach-database'
import { STATIC_PATH, serveStaticFiles } from './static-files'

interface RunningServer {
  /** Where this machine reaches it, which behind a proxy is not the public URL. */
  url: string
  ctx: Context
  stop(): Promise<void>
}

/** Starts the API, the pages if asked, and the worker unless the settings turn it off. Port 0 takes a free one. */
export function startServer(config: Config, { pages }: { pages: boolean }): Promise<RunningServer> {
  return withCleanup(async (defer, stop) => {
    const listener = await listen(config.host, config.port)
    defer(listener.close)
    const url = localUrl(config.host, listener.port)
    const publicUrl = config.publicUrl === localUrl(config.host, config.port) ? url : config.publicUrl

    const opened = await reachDatabase(
      config,
      () => openContext({ ...config, port: listener.port, publicUrl }),
      (_ask, refusal) => Promise.reject(refusal),
    )
    const { ctx } = opened
    defer(opened.close)
    if (!config.databaseUrl) defer(await serveOperatorCommands(opened))

    const api = getRequestListener(createApi(ctx).fetch, { overrideGlobalObjects: false })
    const otherPaths = pages ? await loadPages(ctx) : api
    const staticFiles = pages ? serveStaticFiles() : api
    if (config.worker) defer((await startWorker(ctx)).stop)

    listener.serve((request, response) => {
      const [pathname = '/'] = (request.url ?? '/').split('?', 1)
      if (isApiPath(pathname)) return api(request, response)
      return (pathname.startsWith(STATIC_PATH) ? staticFiles : otherPaths)(request, response)
    })
    defer(listener.close)
    defer(opened.beginStopping)
    return { url, ctx, stop }
  })
}
