import { describe, expect, test } from 'vitest'
import { createClient } from '@/lib/client'
import { expectProblem, send, setUpSpawned } from '../support'
import { OWNER, signIn } from '../support/tidings/owner'
import type { RawRequest } from '../support/tidings/project'

const { projectId, request, tidings } = await setUpSpawned()

const api = (path: string, init?: RawRequest) => send(`${tidings.url}/api/v1${path}`, init)
const tokenOf = (link: string) => new URL(link).searchParams.get('token')

async function browser(credentials = OWNER) {
  const { cookie = '' } = await signIn(tidings.url, credentials)
  const client = createClient({
    baseUrl: tidings.url,
    retries: 0,
    fetch: (url, init) => fetch(url, { ...init, headers: { ...init.headers, cookie } }),
  })
  return { ...client, cookie }
}

// These tests tell one story in order: the owner is made first, and the password changes last.

test('the setup link makes the owner, once, even when it is opened twice at the same time', async () => {
  const token = tokenOf(await tidings.setupLink())
  await expectProblem(api('/setup', { json: { token: 'guessed', ...OWNER } }), 422)
  await expectProblem(api('/setup', { json: { token, ...OWNER, password: 'short' } }), 422)

  const responses = await Promise.all([1, 2].map(() => api('/setup', { json: { token, ...OWNER } })))

  expect(responses.map(({ status }) => status).sort()).toEqual([201, 422])
  expect(await (await api('/setup')).json()).toEqual({ needed: false })
  expect((await (await browser()).getSession()).projects).toMatchObject([{ id: projectId, role: 'owner' }])
})

describe('signing in', () => {
  test('sets a cookie that scripts cannot read and other sites cannot send', async () => {
    const { setCookie } = await signIn(tidings.url, { ...OWNER, email: OWNER.email.toUpperCase() })

    expect(setCookie).toMatch(/; HttpOnly/i)
    expect(setCookie).toMatch(/; SameSite=(Lax|Strict)/i)
  })

  test('does not tell a wrong password from an unknown address', async () => {
    const refused = { refusal: 'invalid_credentials' }

    expect(await signIn(tidings.url, { ...OWNER, password: 'not the password' })).toEqual(refused)
    expect(await signIn(tidings.url, { ...OWNER, email: 'nobody@example.com' })).toEqual(refused)
  })

  test('can be revoked from another browser, at once', async () => {
    const [lost, kept] = [await browser(), await browser()]
    const login = (await lost.listLogins()).logins.find(({ current }) => current)

    await kept.revokeLogin({ loginId: login?.id ?? '' })

    await expect(lost.listPosts()).rejects.toMatchObject({ status: 401 })
    await expect(kept.listPosts()).resolves.toMatchObject({ posts: [] })
  })
})

describe('a call with the cookie', () => {
  const createKey = async (headers: object) =>
    api('/keys', { json: { name: 'From a page' }, headers: { cookie: (await browser()).cookie, ...headers } })

  test.for([
    { 'sec-fetch-site': 'cross-site' },
    { 'sec-fetch-site': 'same-site' },
    { origin: 'https://example.com', 'content-type': 'text/plain' },
    { origin: 'null' },
  ])('is refused when it comes with %o', async (headers) => {
    expect(await expectProblem(createKey(headers), 403)).toMatchObject({ code: 'cross_site_request' })
  })

  test('is taken from our own pages', async () => {
    expect((await createKey({ origin: tidings.url, 'sec-fetch-site': 'same-origin' })).status).toBe(201)
  })
})

test('an API key is shown once, cannot make keys, and stops working when it is revoked', async () => {
  const owner = await browser()
  const { key, secret } = await owner.createKey({ name: 'Release script' })
  const script = createClient({ baseUrl: tidings.url, apiKey: secret, retries: 0 })
  await script.listPosts()

  expect(JSON.stringify(await owner.listKeys())).not.toContain(secret)
  await expectProblem(request('/keys', { json: { name: 'Another' } }), 403)

  await owner.revokeKey({ keyId: key.id })
  await expect(script.listPosts()).rejects.toMatchObject({ status: 401 })
})

test('guessing is throttled, and a reset from the command line lets the owner back in and ends old logins', async () => {
  const before = await browser()
  await Promise.all(
    Array.from({ length: 10 }, (_, n) => signIn(tidings.url, { ...OWNER, password: `guess ${n}` })),
  )
  expect(await signIn(tidings.url)).toEqual({ refusal: 'rate_limited' })

  const { stdout } = await tidings.run('user', 'reset-password', OWNER.email)
  const json = { token: tokenOf(stdout.trim()), password: 'a new password' }
  expect((await api('/password-reset', { json })).status).toBe(200)

  await expectProblem(api('/password-reset', { json }), 422)
  await expect(before.getSession()).rejects.toMatchObject({ status: 401 })
  expect(await signIn(tidings.url)).toEqual({ refusal: 'invalid_credentials' })
  const after = await browser({ ...OWNER, password: json.password })
  expect((await after.getSession()).user.email).toBe(OWNER.email)
})
