import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { type ClientOptions, createClient } from './client'

beforeEach(() => void vi.useFakeTimers({ now: 0 }))
afterEach(() => void vi.useRealTimers())

const status =
  (code: number, headers = {}) =>
  () =>
    new Response('<h1>From a proxy</h1>', { status: code, headers })
const broken = () => Promise.reject(new TypeError('fetch failed'))
const cutShort = () => new Response('{"po')
const fine = () => Response.json({ fine: true })
const post = { accountIds: ['acc_1'], text: 'Hello' }

/** Makes a call that meets these answers in turn, the last of them from then on. */
async function meet(answers, call, settings: Partial<ClientOptions> = {}) {
  const sent = []
  const fetch = async (_, { headers }) => {
    sent.push({ at: Date.now(), key: headers['idempotency-key'] })
    return (answers[sent.length - 1] ?? answers.at(-1))()
  }
  const outcome = call(createClient({ baseUrl: '', fetch, ...settings })).catch((error) => error)
  await vi.runAllTimersAsync()
  return { sent, outcome: await outcome }
}

test('one key is kept through every kind of passing failure', async () => {
  const { sent, outcome } = await meet([broken, status(502), cutShort, status(429), fine], (client) =>
    client.createPost(post),
  )
  expect(outcome).toEqual({ fine: true })
  expect(sent.map(({ key }) => key)).toEqual(Array(5).fill(sent[0].key))
  expect(sent[0].key).toMatch(/^req_/)
})

test("the caller's own key is left alone, in whatever case the header is spelt", async () => {
  const { sent } = await meet([broken, fine], (client) =>
    client.createPost(post, { headers: { 'IDEMPOTENCY-KEY': 'mine' } }),
  )
  expect(sent).toMatchObject([{ key: 'mine' }, { key: 'mine' }])
})

test.each(['42', new Date(42_000).toUTCString()])('Retry-After: %s is honoured', async (value) => {
  const { sent } = await meet([status(429, { 'Retry-After': value }), fine], (client) => client.listPosts())
  expect(sent).toMatchObject([{ at: 0 }, { at: 42_000 }])
})

test('a wait of an hour is left to the caller', async () => {
  const { sent, outcome } = await meet([status(429, { 'Retry-After': '3600' })], (client) =>
    client.listPosts(),
  )
  expect(outcome).toMatchObject({ code: 'rate_limited', retryAfterSeconds: 3600 })
  expect(sent).toHaveLength(1)
})

test('it gives up after five retries, with the last error', async () => {
  const { sent, outcome } = await meet([broken, status(503)], (client) => client.listPosts())
  expect(outcome).toMatchObject({ code: 'unavailable' })
  expect(sent).toHaveLength(6)
})

test.each([
  ['a refusal', status(413), (client) => client.createPost(post), {}],
  ['a call that is not safe to repeat', broken, (client) => client.createKey({ name: 'Script' }), {}],
  ['any call, with retries off', broken, (client) => client.listPosts(), { retries: 0 }],
])('%s is sent once', async (_, answer, call, settings) => {
  const { sent, outcome } = await meet([answer, fine], call, settings)
  expect(outcome).toBeInstanceOf(Error)
  expect(sent).toHaveLength(1)
})

test('a signal ends the wait between attempts', async () => {
  const controller = new AbortController()
  setTimeout(() => controller.abort(new Error('Enough')), 100)
  const { sent, outcome } = await meet([broken], (client) =>
    client.listPosts({}, { signal: controller.signal }),
  )
  expect(outcome.message).toBe('Enough')
  expect(sent).toHaveLength(1)
})
