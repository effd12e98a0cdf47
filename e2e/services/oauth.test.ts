import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { chromium } from '@playwright/test'
import { afterAll, expect, test } from 'vitest'
import { DAY, fromNow, SECOND } from '@/lib/core/durations'
import { eventually, faults, WRITES } from '../support'
import { freePort, LOOPBACK } from '../support/loopback'
import { startNetwork } from '../support/network/network'
import { connectWithOAuth } from '../support/network/sign-in-pages'
import { openProject } from '../support/tidings/project'
import { spawnTidings } from '../support/tidings/spawned'
import { createStorage } from '../support/tidings/storage'
import { FRONT_HOST, startTlsFront } from '../support/tls-front'
import { launchOptions } from '../ui/support/browser'

// Two servers on one PostgreSQL: one behind HTTPS, and so a confidential client, and one on plain loopback.
const port = await freePort()
const front = await startTlsFront(port)
const network = await startNetwork({ trustedCertificate: front.certificate })
const storage = await createStorage()
const atHttps = await spawnTidings(network, { PORT: String(port), PUBLIC_URL: front.url }, storage)
const atLoopback = await spawnTidings(network, {}, storage)
const project = await atHttps.createProject()
const viaLoopback = openProject(atLoopback.url, project, network)
const { proxy } = network

const browser = await chromium.launch({
  ...launchOptions,
  args: launchOptions.args.map((arg) => arg.replace('MAP *', `MAP ${FRONT_HOST} ${LOOPBACK}, MAP *`)),
})
const pdsDatabase = new DatabaseSync(join(network.pds.dataDirectory, 'account.sqlite'), {
  timeout: 5 * SECOND,
})

afterAll(async () => {
  pdsDatabase.close()
  await Promise.all([browser.close(), atHttps.stop(), atLoopback.stop()])
  front.close()
  await Promise.all([network.stop(), storage.remove()])
})

async function signIn(through = project) {
  const page = await browser.newPage({ ignoreHTTPSErrors: true })
  const account = await connectWithOAuth(page, through, await network.createAccount())
  await page.close()
  return account
}

const loginsOnPds = ({ did }) => pdsDatabase.prepare('select * from token where did = ?').all(did)
const described = async ({ id }) => (await project.client.getAccount({ accountId: id })).account
const refreshes = () => proxy.requests({ method: '/oauth/token' }).filter(({ status }) => status === 200)

/** The PDS's clock cannot be moved, but the sign-in can. The account's next write then needs a refresh. */
function backdate(account, days) {
  const createdAt = fromNow(-days * DAY).toISOString()
  pdsDatabase.prepare('update token set createdAt = ? where did = ?').run(createdAt, account.did)
  proxy.once(faults.expiredOAuthToken, { account, method: WRITES })
}

test('a confidential client signs in, posts and refreshes, until the end that it names', async () => {
  const account = await signIn()
  const [login] = loginsOnPds(account)
  expect(login.clientId).toBe(`${front.url}/oauth/client-metadata.json`)
  expect(JSON.parse(login.clientAuth)).toMatchObject({ method: 'private_key_jwt' })
  const days = Math.round((Date.parse((await described(account)).loginExpiresAt) - Date.now()) / DAY)
  expect(days).toBe(730)
  const nextYear = await project.schedule(account, { publishAt: fromNow(365 * DAY).toISOString() })
  expect(nextYear.status).toBe('scheduled')

  await project.settled(await project.schedule(account, { text: 'On the first day' }))
  backdate(account, days)
  await project.settled(await project.schedule(account, { text: 'On the last day' }))
  expect((await account.posts()).map(({ value }) => value.text)).toEqual([
    'On the first day',
    'On the last day',
  ])
  expect(loginsOnPds(account)[0].currentRefreshToken).not.toBe(login.currentRefreshToken)
})

test('the login of a loopback client ends after two weeks', async () => {
  const account = await signIn(viaLoopback)
  backdate(account, 14)
  await project.schedule(account)
  await eventually(async () => (await described(account)).status === 'needs_reconnect')
  expect(await account.posts()).toEqual([])
})

test('two processes that find the token expired together refresh it once', async () => {
  const account = await signIn()
  const before = refreshes().length
  const bothArrived = Promise.withResolvers<void>()
  const write = { account, method: WRITES }
  proxy.once(faults.delay(bothArrived.promise, faults.expiredOAuthToken), write)
  proxy.once((exchange) => {
    bothArrived.resolve()
    return faults.expiredOAuthToken(exchange)
  }, write)
  // The new tokens are held back, so that the other process has time to spend the old ones again.
  const slow = proxy.always(
    async ({ forward, reply }) => {
      const answer = await forward()
      setTimeout(reply, SECOND, answer)
    },
    { method: '/oauth/token' },
  )

  await Promise.all(
    [project, viaLoopback].map(async ({ client }, index) => {
      const { uri } = await account.agent.post({ text: `Original ${index}` })
      await client.createRepost({ accountId: account.id, url: uri })
    }),
  )
  slow.clear()
  expect(await account.records('app.bsky.feed.repost')).toHaveLength(2)
  expect(refreshes().length - before).toBe(1)

  proxy.once(faults.expiredOAuthToken, write)
  expect((await project.settled(await project.schedule(account))).status).toBe('published')
})

test.each([
  ['confidential', project],
  ['loopback', viaLoopback],
])('disconnecting takes the login of a %s client off the PDS', async (_kind, through) => {
  const account = await signIn(through)
  expect(loginsOnPds(account)).toHaveLength(1)
  await through.client.disconnectAccount({ accountId: account.id })
  expect(loginsOnPds(account)).toEqual([])
})

test('a client that the PDS cannot reach keeps its login, unless it has moved to another address', async () => {
  const account = await signIn()
  const { uri } = await account.agent.post({ text: 'Original' })
  function repostUnreachable({ client }) {
    proxy.once(faults.expiredOAuthToken, { account, method: WRITES })
    proxy.once(faults.respond(400, { error: 'invalid_client_metadata' }), { method: '/oauth/token' })
    return client.createRepost({ accountId: account.id, url: uri })
  }
  await expect(repostUnreachable(project)).rejects.toMatchObject({ code: 'bluesky_unavailable' })
  expect((await described(account)).status).toBe('connected')

  await atLoopback.server.kill()
  await atLoopback.server.start({ PUBLIC_URL: 'https://tidings.example.com' })
  await expect(repostUnreachable(viaLoopback)).rejects.toMatchObject({ code: 'account_disconnected' })
  expect((await described(account)).status).toBe('needs_reconnect')
})
