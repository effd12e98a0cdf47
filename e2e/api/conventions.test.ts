import { connect } from 'node:net'
import { text } from 'node:stream/consumers'
import { expect, test } from 'vitest'
import { expectProblem, send, setUp } from '../support'
import { LOOPBACK } from '../support/loopback'

const LIMIT = 20
const { apiKey, request, tidings } = await setUp({ API_RATE_LIMIT: String(LIMIT) })

test('health needs no key', async () => {
  expect((await fetch(`${tidings.url}/api/health`)).status).toBe(200)
})

test.for<[string, Record<string, string>]>([
  ['no key', {}],
  ['an unknown key', { authorization: 'Bearer wrong' }],
  ['a key cut short', { authorization: `Bearer ${apiKey.slice(0, -1)}` }],
  ['another scheme', { authorization: `Basic ${apiKey}` }],
  ['a cookie that we did not make', { cookie: 'tidings-login=made.up.token' }],
])('%s gets 401', async ([, headers]) => {
  await expectProblem(send(`${tidings.url}/api/v1/posts`, { headers }), 401)
})

test('an unknown path gets 404, and a wrong method 405 with the right ones', async () => {
  await expectProblem(request('/post'), 404)

  const response = await request('/usage', { method: 'DELETE' })
  expect(response.headers.get('allow')).toContain('GET')
  await expectProblem(response, 405)
})

test('a key past its rate limit gets 429 with Retry-After, and other keys go on', async () => {
  const busy = await tidings.createProject()
  for (let count = 0; count < LIMIT; count++) await busy.client.getUsage()

  const response = await busy.request('/usage')

  expect(Number(response.headers.get('retry-after'))).toSatisfy((seconds) => seconds >= 1 && seconds <= 60)
  await expectProblem(response, 429)
  expect((await request('/usage')).status).toBe(200)
})

test('MCP messages that call no tool are limited too', async () => {
  const { apiKey } = await tidings.createProject()
  const ping = () =>
    send(`${tidings.url}/api/mcp`, {
      headers: { authorization: `Bearer ${apiKey}`, accept: 'application/json, text/event-stream' },
      json: { jsonrpc: '2.0', id: 1, method: 'ping' },
    })
  for (let count = 0; count < LIMIT; count++) expect(await (await ping()).text()).toContain('"result"')

  await expectProblem(ping(), 429)
})

test.for(['/posts', '/media'])(
  'a body that %s refuses unread does not cost the next request',
  async (path) => {
    const connection = connect(Number(new URL(tidings.url).port), LOOPBACK)
    const head = `HTTP/1.1\r\nHost: ${LOOPBACK}\r\nAuthorization: Bearer ${apiKey}\r\n`
    const body = 'x'.repeat(2_000_000)
    connection.write(`POST /api/v1${path} ${head}Content-Length: ${body.length}\r\n\r\n${body}`)
    connection.write(`GET /api/health ${head}Connection: close\r\n\r\n`)

    expect(await text(connection)).toMatch(/^HTTP\/1.1 4.*HTTP\/1.1 200/s)
  },
)
