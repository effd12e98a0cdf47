import { buffer } from 'node:stream/consumers'
import { type LocalServer, serve } from './loopback'

/** Stands in front of Tidings, and loses the answers to the first requests that create a post. */
export function startFlakyGateway(tidingsUrl: string, answersToLose: number): Promise<LocalServer> {
  let lost = 0
  return serve(async (request, response) => {
    const { method, url } = request
    const { 'content-length': _, ...headers } = request.headers
    const body = method === 'GET' ? undefined : await buffer(request)
    const answer = await fetch(tidingsUrl + url, { method, body, headers: headers as Record<string, string> })
    const bytes = await answer.bytes()
    if (method === 'POST' && url?.endsWith('/posts') && lost++ < answersToLose) response.destroy()
    else
      response
        .writeHead(answer.status, { 'content-type': answer.headers.get('content-type') ?? '' })
        .end(bytes)
  })
}
