import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { gzipSync } from 'node:zlib'
import { expect, onTestFinished, test } from 'vitest'
import { createGuardedFetch } from './guarded-fetch'

async function serve(handle) {
  const seen = { connections: 0, requests: [] }
  const server = createServer(async (request, response) => {
    seen.requests.push({ method: request.method, headers: request.headers, body: await text(request) })
    handle(response, request)
  })
  server.on('connection', () => seen.connections++)
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close().closeAllConnections())
  const { port } = server.address()
  return { port, host: `127.0.0.1:${port}`, url: `http://127.0.0.1:${port}/`, seen }
}

const ok = (response) => response.end('ok')
const redirectTo =
  (location, status = 302) =>
  (response) =>
    response.writeHead(status, { location }).end()
const trusting = (...servers) => createGuardedFetch({ trustedHosts: servers.map(({ host }) => host) })
const refused = { code: 'address_refused', message: expect.stringContaining('TRUSTED_HOSTS') }
const failed = (words) => ({ code: 'address_unreachable', message: expect.stringContaining(words) })

test.each(['http://127.0.0.1', 'https://127.0.0.1', 'http://localhost', 'https://localhost'])(
  'refuses %s without connecting',
  async (origin) => {
    const server = await serve(ok)
    await expect(trusting()(`${origin}:${server.port}/`)).rejects.toMatchObject(refused)
    expect(server.seen.connections).toBe(0)
  },
)

test('reaches a trusted host, and keeps its connections', async () => {
  const server = await serve(ok)
  const fetch = trusting(server)
  for (let i = 0; i < 10; i++) expect(await (await fetch(server.url)).text()).toBe('ok')
  expect(server.seen.connections).toBeLessThan(3)
})

test('trust does not extend to where a redirect leads', async () => {
  const inner = await serve(ok)
  const outer = await serve(redirectTo(inner.url))
  await expect(trusting(outer)(outer.url)).rejects.toMatchObject(refused)
  await expect(trusting()(outer.url, { trusted: true })).rejects.toMatchObject(refused)
  expect(outer.seen.requests).toHaveLength(2)
  expect(inner.seen.connections).toBe(0)
})

test('a write whose redirect is refused is not reported as unsent', async () => {
  const outer = await serve(redirectTo((await serve(ok)).url, 303))
  const write = trusting(outer)(outer.url, { method: 'POST', body: '{}' })
  await expect(write).rejects.toMatchObject(failed('TRUSTED_HOSTS'))
})

test('carries neither credentials nor a body to another origin', async () => {
  const inner = await serve(ok)
  const outer = await serve(redirectTo(inner.url, 307))
  const fetch = trusting(inner, outer)
  const response = await fetch(outer.url, {
    headers: { authorization: 'secret', dpop: 'secret', accept: 'a/b' },
  })
  expect(response.url).toBe(inner.url)
  await expect(fetch(outer.url, { method: 'POST', body: 'secret' })).rejects.toMatchObject(failed('again'))
  expect(inner.seen.requests).toMatchObject([{ headers: { accept: 'a/b' } }])
  expect(JSON.stringify(inner.seen.requests)).not.toContain('secret')
})

test('honours the redirect mode, and ends a loop', async () => {
  const server = await serve(redirectTo('/'))
  const fetch = trusting(server)
  expect((await fetch(server.url, { redirect: 'manual' })).status).toBe(302)
  await expect(fetch(server.url, { redirect: 'error' })).rejects.toMatchObject(failed('redirect'))
  expect(server.seen.requests).toHaveLength(2)
  await expect(fetch(server.url)).rejects.toMatchObject(failed('too many times'))
})

test('the time limit covers the headers and the body', async () => {
  const silent = await serve(() => {})
  const stalling = await serve((response) => response.write('begun'))
  const fetch = trusting(silent, stalling)
  await expect(fetch(silent.url, { timeoutMs: 50 })).rejects.toMatchObject(failed('within 0.05 s'))
  const read = fetch(stalling.url, { timeoutMs: 300 }).then((response) => response.text())
  await expect(read).rejects.toMatchObject(failed('within 0.3 s'))
})

test('the size limit counts decompressed bytes', async () => {
  const packed = gzipSync(Buffer.alloc(1_000_000))
  const server = await serve((response) => response.setHeader('content-encoding', 'gzip').end(packed))
  const read = async (maxBytes) => (await trusting(server)(server.url, { maxBytes })).bytes()
  expect(await read(1_000_000)).toHaveLength(1_000_000)
  await expect(read(999_999)).rejects.toMatchObject(failed('larger than 999,999 bytes'))
})

test('streams a request body', async () => {
  const server = await serve(ok)
  const body = new Blob(['one ', 'two']).stream()
  await trusting(server)(server.url, { method: 'POST', body, headers: { 'content-length': '7' } })
  expect(server.seen.requests).toMatchObject([{ body: 'one two', headers: { 'content-length': '7' } }])
})

test('names the cause of a failure, and passes on the reason of an abort', async () => {
  const server = await serve((response) => response.destroy())
  await expect(trusting(server)(server.url)).rejects.toMatchObject(failed('broke the connection'))
  const reason = new Error('Stopping')
  await expect(trusting(server)(server.url, { signal: AbortSignal.abort(reason) })).rejects.toBe(reason)
})
