import { expect, test } from 'vitest'
import {
  expectNeverPublished,
  expectProblem,
  faults,
  inSeconds,
  unitsUsed,
  WRITES,
  waitingFor,
} from '../../support'
import { plainImage } from '../../support/media/samples'
import { setUpContent } from './stage'

const { client, project, publish, upload, request, connectAccount, schedule, site, proxy } =
  await setUpContent()
const image = await upload(await plainImage().png().toBuffer())
const author = await connectAccount()

const refOf = ({ uri, cid }) => ({ uri, cid })
const rkeyOf = ({ uri }) => uri.split('/').at(-1)
const webUrl = (account, record) => `https://bsky.app/profile/${account.handle}/post/${rkeyOf(record)}`

/** The PDS checks no reference, so each is compared with the CID that it gave that record itself. */
function expectChain(records, firstReply) {
  const root = firstReply?.root ?? refOf(records[0])
  const replies = records.slice(0, -1).map((parent) => ({ root, parent: refOf(parent) }))
  expect(records.map(({ value }) => value.reply)).toEqual([firstReply, ...replies])
}

test.concurrent.each(['loseReply', 'badGatewayAfterCommit', 'dropBeforeCommit'])(
  'after %s a thread of three is there once, each part a reply to the one before',
  async (fault) => {
    const account = await connectAccount()
    proxy.once(faults[fault], { account, method: WRITES })
    await publish(account, {
      text: 'One',
      media: [{ id: image.id }],
      thread: [{ text: 'Two #tag' }, { text: 'Three' }],
    })
    const records = await account.posts()
    expect(records.map(({ value }) => value.text)).toEqual(['One', 'Two #tag', 'Three'])
    expectChain(records)
    expect(await unitsUsed(project, account)).toBe(1)
  },
)

test.concurrent('50 parts of every kind, with their gates, are one commit', async () => {
  const account = await connectAccount()
  const quoted = await publish(author, { text: 'Quotable' })
  const kinds = [{ media: [{ id: image.id }] }, { link: site.article('Card') }, { quote: quoted.uri }]
  const [first, ...thread] = Array.from({ length: 50 }, (_, index) => ({
    text: `${index} @${author.handle}`,
    ...kinds[index % 3],
  }))
  await publish(account, {
    ...first,
    thread,
    replyGate: ['mentioned', 'following', 'followers'],
    allowQuotes: false,
  })

  const records = await account.posts()
  expect(records.map(({ value }) => value.text)).toEqual([first, ...thread].map(({ text }) => text))
  expectChain(records)
  expect(proxy.requests({ account, method: WRITES })).toHaveLength(1)
  expect(proxy.requests({ account, method: 'uploadBlob' })).toHaveLength(1)

  const [threadgate, ...others] = await account.records('app.bsky.feed.threadgate')
  expect([rkeyOf(threadgate), threadgate.value.post, others]).toEqual([
    rkeyOf(records[0]),
    records[0].uri,
    [],
  ])
  expect(threadgate.value.allow.map(({ $type }) => $type.split('#')[1])).toEqual([
    'mentionRule',
    'followingRule',
    'followerRule',
  ])
  const postgates = await account.records('app.bsky.feed.postgate')
  expect(postgates.map((gate) => [rkeyOf(gate), gate.value.post, gate.value.embeddingRules]).sort()).toEqual(
    records
      .map((record) => [rkeyOf(record), record.uri, [{ $type: 'app.bsky.feed.postgate#disableRule' }]])
      .sort(),
  )
})

test.concurrent('an empty reply gate lets nobody reply, and without gates there are none', async () => {
  const account = await connectAccount()
  await publish(account, { text: 'Open', allowQuotes: true })
  const closed = await publish(account, { text: 'Closed', replyGate: [] })
  expect(await account.records('app.bsky.feed.threadgate')).toMatchObject([
    { value: { post: closed.uri, allow: [] } },
  ])
  expect(await account.records('app.bsky.feed.postgate')).toEqual([])
})

test.concurrent("a reply to a reply keeps the conversation's root, also when its answer is lost", async () => {
  const account = await connectAccount()
  const root = await publish(author, { text: 'Question' })
  const parent = await publish(author, { text: 'Detail', replyTo: root.uri })
  proxy.once(faults.loseReply, { account, method: WRITES })
  await publish(account, { text: 'Answer', replyTo: webUrl(author, parent), thread: [{ text: 'More' }] })
  expectChain(await account.posts(), { root: root.ref, parent: parent.ref })
})

test.concurrent('a quote stands alone, or with media or a card', async () => {
  const account = await connectAccount()
  const quoted = await publish(author, { text: 'Worth quoting' })
  const quote = webUrl(author, quoted)
  const record = { $type: 'app.bsky.embed.record', record: quoted.ref }
  const embedOf = async (fields) => (await publish(account, { quote, ...fields })).value.embed
  expect(await embedOf({})).toEqual(record)
  const $type = 'app.bsky.embed.recordWithMedia'
  expect(await embedOf({ media: [{ id: image.id }] })).toMatchObject({
    $type,
    record,
    media: { images: [{ alt: '' }] },
  })
  expect(await embedOf({ link: site.article('Both') })).toMatchObject({
    $type,
    record,
    media: { external: { title: 'Both' } },
  })
  expect((await client.previewPost({ url: quote })).post).toEqual({
    uri: quoted.uri,
    handle: author.handle,
    text: 'Worth quoting',
  })
})

test.concurrent('a post that is gone is reported ahead of time, and nothing is written', async () => {
  const account = await connectAccount()
  const replyTo = `at://${author.did}/app.bsky.feed.post/3kabcdefghij2`
  await waitingFor(
    project,
    await schedule(account, { replyTo, publishAt: inSeconds(300) }),
    'reference_not_found',
  )
  await expectNeverPublished(
    project,
    account,
    await schedule(account, { quote: replyTo }),
    'reference_not_found',
  )
  await expectProblem(request(`/post-preview?url=${replyTo}`), 422)
})

test.concurrent('only its author can quote a post that allows no quotes', async () => {
  const account = await connectAccount()
  const { uri: quote } = await publish(author, { text: 'Not for quoting', allowQuotes: false })
  const { error } = await expectNeverPublished(
    project,
    account,
    await schedule(account, { quote }),
    'rejected',
  )
  expect(error.message).toContain('does not allow')
  await publish(author, { quote })
})

test.concurrent('a reply that the gate of its conversation would hide is not posted', async () => {
  const [invited, outsider] = await Promise.all([connectAccount(), connectAccount()])
  const root = await publish(author, { text: `Only for @${invited.handle}`, replyGate: ['mentioned'] })
  const { uri: replyTo } = await publish(invited, { text: 'Thanks', replyTo: root.uri })
  const { error } = await expectNeverPublished(
    project,
    outsider,
    await schedule(outsider, { replyTo }),
    'rejected',
  )
  expect(error.message).toContain('closed to replies')
  await publish(author, { text: 'Welcome', replyTo })
})

test.concurrent('a gate that goes by follows stops a reply only if the AppView says so', async () => {
  const account = await connectAccount()
  const { uri: replyTo } = await publish(author, { text: 'For followers', replyGate: ['followers'] })
  const answer = faults.respond(200, { posts: [{ viewer: { replyDisabled: true } }] })
  const appView = proxy.always(answer, { account, method: 'getPosts' })
  await expectNeverPublished(project, account, await schedule(account, { replyTo }), 'rejected')
  appView.clear()
  await publish(account, { text: 'No AppView to ask', replyTo })
})

test('a thread too large for one commit is refused at once', async () => {
  const part = { media: Array(10).fill({ id: image.id, alt: 'a'.repeat(1500) }) }
  const json = { accountIds: [author.id], ...part, thread: Array(49).fill(part) }
  expect((await expectProblem(request('/posts', { json }), 422)).errors).toMatchObject([{ path: 'thread' }])
})
