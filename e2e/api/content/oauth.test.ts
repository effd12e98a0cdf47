import { createLocalJWKSet, jwtVerify } from 'jose'
import { expect, test } from 'vitest'
import { createOAuthClient } from '@/lib/bluesky/oauth/client'
import { fromNow } from '@/lib/core/durations'
import { oauthStates } from '@/lib/db/schema/oauth'
import { expectProblem, send, setUp } from '../../support'

const { client, request, network, tidings, projectId } = await setUp()
const { handle } = await network.createAccount()

const connect = (fields) => request('/accounts/connect', { json: { handle, ...fields } })
const callback = (state) =>
  send(`${tidings.url}/oauth/callback?error=access_denied&state=${state}`, { redirect: 'manual' })

async function mintState(returnUrl) {
  await tidings.ctx.db.delete(oauthStates)
  await client.connectAccount({ handle, returnUrl })
  return (await tidings.ctx.db.select().from(oauthStates))[0].state
}

test('each call mints a new state, bound to its project, with its keys sealed', async () => {
  const headers = { 'idempotency-key': 'the-same' }
  const answers = await Promise.all(
    [1, 2].map(async () => (await request('/accounts/connect', { json: { handle }, headers })).json()),
  )
  expect(answers[0].authorizeUrl).toContain(`${network.pdsUrl}/oauth/authorize`)
  expect(answers[0]).not.toEqual(answers[1])
  const states = await tidings.ctx.db.select().from(oauthStates)
  expect(states).toMatchObject([{ projectId }, { projectId }])
  expect(states[0].secrets).not.toContain('verifier')
})

test('of several callbacks with one state, one is heard', async () => {
  const state = await mintState('/queue?tab=sent')
  const answers = await Promise.all([1, 2, 3].map(() => callback(state)))
  expect(answers.map(({ status }) => status).sort()).toEqual([303, 400, 400])
  const location = answers.find(({ status }) => status === 303).headers.get('location')
  expect(location).toContain(`${tidings.url}/queue?tab=sent&error=login_refused`)
})

test('a state that has expired, or never was, is refused', async () => {
  const state = await mintState()
  await tidings.ctx.db.update(oauthStates).set({ expiresAt: fromNow(-1) })
  for (const tried of [state, 'unknown', '%00', '']) await expectProblem(callback(tried), 400)
})

test.each([
  'https://example.com/',
  '//example.com',
  '/\\example.com',
  'javascript:void 0',
  'http://127.0.0.1:1/',
])('%s is no returnUrl', async (returnUrl) => {
  expect((await expectProblem(connect({ returnUrl }), 422)).errors).toMatchObject([{ path: 'returnUrl' }])
})

test('an unknown handle is named as the cause', async () => {
  expect((await expectProblem(connect({ handle: 'nobody-here.test' }), 422)).code).toBe('account_not_found')
})

test('where no sign-in could come back, the way out is named', async () => {
  await tidings.restart({ PUBLIC_URL: 'http://tidings.lan:3000' })
  expect((await expectProblem(connect(), 422)).detail).toContain('app password')
  await expectProblem(send(`${tidings.url}/oauth/client-metadata.json`), 404)
})

test('at a public HTTPS address it is a confidential client, which publishes the key that it signs with', async () => {
  const origin = 'https://tidings.example.com'
  await tidings.restart({ PUBLIC_URL: origin })
  const read = async (url) => (await send(url.replace(origin, tidings.url))).json()
  const metadata = await read(`${origin}/oauth/client-metadata.json`)
  expect(metadata).toMatchObject({
    client_id: `${origin}/oauth/client-metadata.json`,
    redirect_uris: [`${origin}/oauth/callback`],
    token_endpoint_auth_method: 'private_key_jwt',
  })
  const jwks = await read(metadata.jwks_uri)
  expect(jwks.keys[0]).not.toHaveProperty('d')

  await tidings.restart()
  const { keyset } = await createOAuthClient(tidings.ctx, metadata)
  const assertion = await keyset.createJwt({ alg: 'ES256' }, { iss: metadata.client_id })
  expect((await jwtVerify(assertion, createLocalJWKSet(jwks))).payload.iss).toBe(metadata.client_id)
})
