import { expect, test } from 'vitest'
import { expectProblem, send, setUp } from '../support'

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
