import { fork } from 'node:child_process'
import { join } from 'node:path'
import { AtpAgent } from '@atproto/api'
import { afterAll, expect, test } from 'vitest'
import { eventually, sleepUntil } from '../support'
import { endProcess, firstMessage } from '../support/child'
import { freePort } from '../support/loopback'
import { asBlob, plainImage } from '../support/media/samples'
import { createPdsAccount } from '../support/network/account'
import { createDatabase } from '../support/postgres'
import { makeScratchFolder, removeFolder } from '../support/scratch'
import { startTidings } from '../support/tidings/in-process'

if (!process.env.TEST_DATABASE_URL) throw new Error('The AppView needs PostgreSQL: set TEST_DATABASE_URL.')
const database = await createDatabase(process.env.TEST_DATABASE_URL)
const folder = makeScratchFolder('appview')
const child = fork(join(import.meta.dirname, 'appview-process.ts'), {
  execArgv: ['--no-warnings'],
  env: {
    TMPDIR: folder,
    APPVIEW_SETTINGS: JSON.stringify({ dbUrl: database.url, pdsPort: await freePort(), folder }),
  },
})
const { plcUrl, pdsUrl, appViewUrl } = await firstMessage(child)

const tidings = await startTidings({
  env: { BLUESKY_SERVICE: pdsUrl, PLC_URL: plcUrl, VIDEO_SERVICE_URL: pdsUrl, TRUSTED_HOSTS: 'localhost' },
  createAccount: (name) => createPdsAccount(pdsUrl, `${name}.test`),
})
afterAll(async () => {
  await tidings.stop()
  await endProcess(child, 'SIGKILL')
  await database.drop()
  removeFolder(folder)
})

const { client, connectAccount } = await tidings.createProject()
const { bsky } = new AtpAgent({ service: appViewUrl }).app
const publish = async (account, fields) =>
  (await client.createPost({ accountIds: [account.id], ...fields })).post.targets[0]
const viewOf = ({ uri }, check = () => true, reader = bsky) =>
  eventually(async () => {
    const [post] = (await reader.feed.getPosts({ uris: [uri] })).data.posts
    return post !== undefined && check(post) && post
  })

test('a thread stays in order and numbered after its author replies to the first part', async () => {
  const account = await connectAccount('newsroom')
  // With keys that were pure hashes, most threads would be taken over by the later reply.
  for (let round = 0; round < 5; round++) {
    const { uri, cid } = await publish(account, { text: 'One', thread: [{ text: 'Two' }, { text: 'Three' }] })
    await sleepUntil(Math.ceil(Date.now() / 1000) * 1000)
    await account.agent.post({ text: 'An afterthought', reply: { root: { uri, cid }, parent: { uri, cid } } })
    await viewOf({ uri }, ({ replyCount }) => replyCount === 2)

    const { thread } = (await bsky.unspecced.getPostThreadV2({ anchor: uri })).data
    expect(
      thread.map(({ value }) => [value.post.record.text, value.opThreadPostIndex, value.opThreadPostCount]),
    ).toEqual([
      ['One', 1, 3],
      ['Two', 2, 3],
      ['Three', 3, 3],
      ['An afterthought', undefined, undefined],
    ])
  }
})

test('a gallery, a quote, labels and gates are shown as such', async () => {
  const [account, reader] = await Promise.all([connectAccount('bakery'), connectAccount('market')])
  const quoted = await publish(reader, { text: 'Open today' })
  const { media } = await client.uploadMedia({ file: asBlob(await plainImage().png().toBuffer()) })
  const fields = { quote: quoted.url, labels: ['graphic-media'], replyGate: [], allowQuotes: false }
  const target = await publish(account, { ...fields, media: Array(5).fill({ id: media.id, alt: 'Teal' }) })
  const view = await viewOf(target, ({ viewer }) => viewer.embeddingDisabled, reader.agent.app.bsky)
  expect(view).toMatchObject({
    embed: {
      media: { items: Array(5).fill({ alt: 'Teal' }) },
      record: { record: { value: { text: 'Open today' } } },
    },
    labels: [{ val: 'graphic-media' }],
    viewer: { replyDisabled: true },
  })
})

test('a post that was reposted in another app is not reposted a second time', async () => {
  const account = await connectAccount('library')
  const { uri, cid } = await publish(account, { text: 'Worth repeating' })
  const elsewhere = await account.agent.repost(uri, cid)
  await viewOf({ uri }, ({ viewer }) => viewer.repost !== undefined, account.agent.app.bsky)
  expect((await client.createRepost({ accountId: account.id, url: uri })).repost.uri).toBe(elsewhere.uri)
  expect(await account.records('app.bsky.feed.repost')).toMatchObject([{ uri: elsewhere.uri }])
})

test('a reply behind a gate for followers goes out only once the account follows', async () => {
  const [author, reader] = await Promise.all([connectAccount('gardens'), connectAccount('museum')])
  const gated = await publish(author, { text: 'For followers', replyGate: ['followers'] })
  const reply = () => publish(reader, { text: 'Noted', replyTo: gated.uri })
  await viewOf(gated, ({ viewer }) => viewer.replyDisabled === true, reader.agent.app.bsky)
  expect(await reply()).toMatchObject({ status: 'failed', error: { code: 'rejected' } })

  await reader.agent.follow(author.did)
  await viewOf(gated, ({ viewer }) => !viewer.replyDisabled, reader.agent.app.bsky)
  expect((await reply()).status).toBe('published')
  expect(await reader.posts()).toHaveLength(1)
})
