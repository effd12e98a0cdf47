import type { RequestListener } from 'node:http'
import { join } from 'node:path'
import { getRequestListener } from '@hono/node-server'
import { serveStatic } from '@hono/node-server/serve-static'
import { Hono } from 'hono'
import { packageRoot } from '@/lib/package-root'

export const STATIC_PATH = '/_next/static/'

/** The pages' scripts, styles and fonts, as the build compressed them. Next would do that again for each visitor. */
export function serveStaticFiles(): RequestListener {
  const app = new Hono().use(
    serveStatic({
      root: join(packageRoot, '.next/static'),
      rewriteRequestPath: (path) => path.slice(STATIC_PATH.length),
      precompressed: true,
      onFound(_path, c) {
        // Each file's name holds a hash of its content.
        c.header('Cache-Control', 'public, max-age=31536000, immutable')
        c.header('X-Content-Type-Options', 'nosniff')
      },
    }),
  )
  return getRequestListener(app.fetch, { overrideGlobalObjects: false })
}
