import { DAY } from '@/lib/core/durations'
import { inSeconds } from '../support/eventually'
import { asBlob, plainImage, uniqueVideo } from '../support/media/samples'
import { expiredOAuthToken, respond } from '../support/network/faults'
import { WRITES } from '../support/network/proxy'
import { answerPds, connectWithOAuth } from '../support/network/sign-in-pages'
import { send } from '../support/tidings/project'
import { expect, test } from './support'

test('an account is connected through the pages of its PDS, and the state works once', async ({
  page,
  project,
  network,
  site,
}) => {
  const account = await network.createAccount()
  const other = await site.createProject('Another project')
  await page.goto('/connect')
  await page.getByRole('button', { name: 'Approve on Bluesky instead' }).click()
  await page.getByLabel('Handle').fill(`@${account.handle}`)
  await page.getByRole('button', { name: 'Continue to Bluesky' }).click()
  const callback = await answerPds(page, account, /Authorize/)
  await expect(page.getByText(account.handle).first()).toBeVisible()

  const replay = await send(callback, { redirect: 'manual' })
  expect(replay.status).toBe(400)
  expect((await replay.json()).detail).toContain('already used')
  expect((await other.client.listAccounts()).accounts).toEqual([])

  const [connected] = (await project.client.listAccounts()).accounts
  expect(connected).toMatchObject({ did: account.did, handle: account.handle, loginKind: 'oauth' })
  const { id } = connected
  await project.settled(await project.schedule({ id }, { text: 'Signed in' }))
  expect(await account.posts()).toMatchObject([{ value: { text: 'Signed in' } }])

  const tooLate = project.schedule({ id }, { publishAt: new Date(Date.now() + 15 * DAY).toISOString() })
  await expect(tooLate).rejects.toMatchObject({
    code: 'login_expires_first',
    message: expect.stringContaining('app password'),
  })
})

test('the scopes cover all that Tidings writes and deletes, in one request at the instant', async ({
  page,
  project,
  network,
}) => {
  const { client } = project
  const account = await connectWithOAuth(page, project, await network.createAccount())
  const image = await client.uploadMedia({ file: asBlob(await plainImage().png().toBuffer()) })
  const video = await client.uploadMedia({ file: uniqueVideo() })
  const scheduled = await project.schedule(account, {
    media: [{ id: image.media.id }],
    thread: [{ media: [{ id: video.media.id }] }],
    replyGate: ['following'],
    allowQuotes: false,
    publishAt: inSeconds(8),
  })
  const post = await project.settled(scheduled)
  expect(await account.posts()).toHaveLength(2)
  const atInstant = network.proxy
    .requests({ account })
    .filter(({ receivedAt }) => receivedAt >= Date.parse(post.dueAt))
  expect(atInstant).toMatchObject([{ method: 'applyWrites', status: 200 }])

  const subject = { accountId: account.id, url: post.targets[0].uri }
  await client.createRepost(subject)
  expect(await account.records('app.bsky.feed.repost')).toHaveLength(1)
  await client.undoRepost(subject)
  expect(await account.records('app.bsky.feed.repost')).toEqual([])
  await client.createFollowUp({ postId: post.id, kind: 'delete' })
  await expect.poll(() => account.posts()).toEqual([])
})

test('calls that find the token expired together refresh it once, and the login lives on', async ({
  page,
  project,
  network,
}) => {
  const account = await connectWithOAuth(page, project, await network.createAccount())
  const { proxy } = network
  const originals = await Promise.all([1, 2, 3].map((n) => account.agent.post({ text: `Original ${n}` })))
  const refreshes = () =>
    proxy.requests({ method: '/oauth/token' }).filter(({ status }) => status === 200).length
  const before = refreshes()

  const allArrived = Promise.withResolvers<void>()
  let arrived = 0
  for (const _ of originals) {
    proxy.once(
      async (exchange) => {
        if (++arrived === originals.length) allArrived.resolve()
        await allArrived.promise
        await expiredOAuthToken(exchange)
      },
      { account, method: WRITES },
    )
  }
  await Promise.all(
    originals.map(({ uri }) => project.client.createRepost({ accountId: account.id, url: uri })),
  )
  expect(await account.records('app.bsky.feed.repost')).toHaveLength(3)
  expect(refreshes() - before).toBe(1)

  proxy.once(expiredOAuthToken, { account, method: WRITES })
  expect((await project.settled(await project.schedule(account))).status).toBe('published')
  expect(refreshes() - before).toBe(2)
})

test('a login that the PDS has ended needs reconnecting, and its post then goes out', async ({
  page,
  project,
  network,
}) => {
  const account = await connectWithOAuth(page, project, await network.createAccount())
  network.proxy.once(expiredOAuthToken, { account, method: WRITES })
  network.proxy.once(respond(400, { error: 'invalid_grant' }), { method: '/oauth/token' })
  const post = await project.schedule(account)
  const status = async () => (await project.client.getAccount({ accountId: account.id })).account.status
  await expect.poll(status).toBe('needs_reconnect')
  expect(await account.posts()).toEqual([])

  expect((await project.connectAccount(account)).id).toBe(account.id)
  await project.settled(post)
  expect(await account.posts()).toHaveLength(1)
})

test('saying no connects nothing, and says so', async ({ page, project, network }) => {
  const account = await network.createAccount()
  await page.goto((await project.client.connectAccount({ handle: account.handle })).authorizeUrl)
  await answerPds(page, account, /Deny/)
  await expect(page.getByText('Access was not granted')).toBeVisible()
  expect((await project.client.listAccounts()).accounts).toEqual([])
})
