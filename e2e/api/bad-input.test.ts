import * as fc from 'fast-check'
import { afterEach, describe, expect, test } from 'vitest'
import { expectProblem, inSeconds, setUp, WRITES } from '../support'
import type { RawRequest } from '../support/tidings/project'

const { client, request, connectAccount, proxy, tidings } = await setUp({ API_RATE_LIMIT: '0' })
const account = await connectAccount()
const valid = { accountIds: [account.id], text: 'Fine' }

const other = await tidings.createProject()
const foreignAccount = await other.connectAccount()
const foreignPost = await other.schedule(foreignAccount, { publishAt: inSeconds(3600) })

afterEach(async () => {
  expect((await client.listPosts()).posts).toEqual([])
  expect(proxy.requests({ account, method: WRITES })).toEqual([])
})

const post = (body: RawRequest['body'], init?: object) =>
  request('/posts', { method: 'POST', headers: { 'content-type': 'application/json' }, body, ...init })

describe('a body', () => {
  test.for([
    ['that is empty', ''],
    ['that is cut short', '{"text": "Fi'],
    ['that is a form', 'text=Fine'],
    ['that is not UTF-8', Buffer.from(JSON.stringify({ ...valid, text: 'café' }), 'latin1')],
  ] as const)('%s is malformed', async ([, body]) => {
    expect((await expectProblem(post(body), 400)).detail).toContain('JSON')
  })

  test.for(['null', '[]', '"Fine"', '7'])('of %s is not a post', async (body) => {
    expect((await expectProblem(post(body), 422)).detail).toContain('object')
  })

  test('nested 100,000 deep is refused', async () => {
    const nested = '['.repeat(100_000) + ']'.repeat(100_000)

    await expectProblem(post(`{"accountIds": ["${account.id}"], "text": ${nested}}`), 422)
  })

  test('of 100 MB is too large, whether or not it says how long it is', async () => {
    const body = new Blob([Buffer.alloc(100_000_000, ' ')])

    expect((await expectProblem(post(body), 413)).detail).toContain('1 MB')
    await expectProblem(post(body.stream(), { duplex: 'half' }), 413)
  })

  test('with 100,000 mistakes gets an answer of modest size', async () => {
    const problem = await expectProblem(
      request('/posts', { json: { accountIds: Array(100_000).fill(0) } }),
      422,
    )

    expect(JSON.stringify(problem).length).toBeLessThan(20_000)
  })
})

test.for<[string, string, object]>([
  ['a mistyped field', 'publish_at', { publish_at: inSeconds(3600) }],
  ['a mistyped field in a thread', 'txet', { thread: [{ txet: 'Two' }] }],
  ['a field named __proto__', '__proto__', JSON.parse('{"__proto__": {"text": "Other"}}')],
  ['a NUL', 'text', { text: 'a\0b' }],
  ['a lone surrogate', 'text', { text: 'a\ud83db' }],
  ['a NUL in a thread', 'thread.0.text', { thread: [{ text: '\0' }] }],
  ['no text', 'text', { text: undefined }],
  ['blank text', 'text', { text: ' \n ' }],
  ['text that is a number', 'text', { text: 7 }],
  ['301 characters', '301', { text: 'a'.repeat(301) }],
  ['too many bytes in few characters', 'bytes', { text: '👩‍👩‍👧‍👦'.repeat(200) }],
  ['no accounts', 'accountIds', { accountIds: [] }],
  ['one account twice', 'accountIds', { accountIds: [account.id, account.id] }],
  ['a NUL in an id', 'accountIds', { accountIds: ['acc_\0'] }],
  ['a time with no zone', 'publishAt', { publishAt: '2090-03-01T09:00:00' }],
  ['a date alone', 'publishAt', { publishAt: '2090-03-01' }],
  ['30 February', 'publishAt', { publishAt: '2090-02-30T09:00:00Z' }],
  ['an empty time', 'publishAt', { publishAt: '' }],
  ['a time in seconds', 'publishAt', { publishAt: 3_800_000_000 }],
  ['the year 9999', 'publishAt', { publishAt: '9999-12-31T23:59:59-23:59' }],
  ['an empty key', 'idempotencyKey', { idempotencyKey: '' }],
  ['a key of 256 characters', 'idempotencyKey', { idempotencyKey: 'k'.repeat(256) }],
  ['a NUL in a key', 'idempotencyKey', { idempotencyKey: 'k\0' }],
  ['a lone surrogate in a key', 'idempotencyKey', { idempotencyKey: 'k\udc00' }],
  ['a negative lateness limit', 'maxDelaySeconds', { maxDelaySeconds: -1 }],
  ['a huge lateness limit', 'maxDelaySeconds', { maxDelaySeconds: 2 ** 40 }],
  ['a language that is none', 'langs', { langs: ['not a language'] }],
  ['an unknown label', 'labels', { labels: ['spoiler'] }],
  ['a thread of 51', 'thread', { thread: Array(50).fill({ text: 'More' }) }],
])('%s gets a 422 that names %s', async ([, cause, fields]) => {
  const problem = await expectProblem(request('/posts', { json: { ...valid, ...fields } }), 422)

  expect(problem.detail).toContain(cause)
  expect(problem.errors).not.toHaveLength(0)
})

test.for(['', '""', 'k'.repeat(256)])('the key header %# is refused rather than ignored', async (key) => {
  await expectProblem(request('/posts', { json: valid, headers: { 'idempotency-key': key } }), 422)
})

test.for([
  '/posts?limit=0',
  '/posts?limit=1e9',
  '/posts?limit=1&limit=2',
  '/posts?status=done',
  '/posts?from=yesterday',
  '/posts?cursor=nonsense',
  `/posts?cursor=${Buffer.from('["\\u0000"]').toString('base64url')}`,
  '/posts?q=%00',
  '/posts?account_id=acc_1',
  '/accounts?cursor=%00',
  '/usage?to=0000-01-01T00:00:00Z',
])('the query of %s gets a 422 that names it', async (path) => {
  const [name] = new URLSearchParams(path.split('?')[1]).keys()

  expect((await expectProblem(request(path), 422)).detail).toContain(name)
})

test.for([
  ['/posts/post_none', 404],
  ['/posts/%E0%A4%A', 404],
  ['/posts/%00', 422],
  [`/posts/${'x'.repeat(5000)}`, 422],
] as const)('the id in path %# is refused', async ([path, status]) => {
  await expectProblem(request(path), status)
})

test("another project's ids are not found, and its post is left alone", async () => {
  await expectProblem(request(`/posts/${foreignPost.id}`), 404)
  await expectProblem(request(`/posts/${foreignPost.id}/cancel`, { method: 'POST' }), 404)
  await expectProblem(request(`/accounts/${foreignAccount.id}`, { method: 'DELETE' }), 404)
  await expectProblem(request('/posts', { json: { ...valid, replaces: foreignPost.id } }), 404)
  await expectProblem(
    request('/posts', { json: { ...valid, accountIds: [account.id, foreignAccount.id] } }),
    404,
  )

  expect((await other.client.getPost({ postId: foreignPost.id })).post).toEqual(foreignPost)
})

test('no value of any field breaks the server', async () => {
  // Fields that name something to fetch are left out, so that no random address is ever called.
  const field = fc.constantFrom(
    'accountIds',
    'text',
    'publishAt',
    'idempotencyKey',
    'thread',
    'langs',
    'labels',
    'replyGate',
    'maxDelaySeconds',
    'replaces',
  )
  const codeUnits = fc.string({
    unit: fc.oneof(fc.nat(0x20), fc.nat(0xffff)).map((unit) => String.fromCharCode(unit)),
  })
  const value = fc.oneof(codeUnits, fc.array(codeUnits), fc.jsonValue())
  const base = { accountIds: [foreignAccount.id], text: 'Fine', link: null, publishAt: inSeconds(3600) }

  await fc.assert(
    fc.asyncProperty(field, value, async (name, given) => {
      const response = await other.request('/posts', { json: { ...base, [name]: given } })
      expect(response.status, await response.text()).toBeLessThan(500)
    }),
    { seed: 1, numRuns: 300 },
  )
})
