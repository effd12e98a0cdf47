import { randomUUID } from 'node:crypto'
import type { RequestListener } from 'node:http'
import { type LocalServer, serve } from '../loopback'

/** A web site on loopback, for cards and for media by URL. */
export interface Site extends LocalServer {
  /** Each of these gives the new URL. */
  route(listener: RequestListener): string
  file(body: Uint8Array | string, contentType: string): string
  article(title: string, imageUrl?: string): string
}

export async function startSite(): Promise<Site> {
  const routes = new Map<string | undefined, RequestListener>()
  const server = await serve((request, response) => {
    const listener = routes.get(request.url)
    if (listener) listener(request, response)
    else response.writeHead(404).end()
  })
  const site: Site = {
    ...server,
    route(listener) {
      const path = `/${randomUUID()}`
      routes.set(path, listener)
      return server.url + path
    },
    file: (body, contentType) =>
      site.route((_, response) => response.setHeader('content-type', contentType).end(body)),
    article: (title, imageUrl = '') =>
      site.file(
        `<!doctype html><meta property="og:title" content="${title}">
        <meta property="og:description" content="All about it."><meta property="og:image" content="${imageUrl}">`,
        'text/html; charset=utf-8',
      ),
  }
  return site
}
