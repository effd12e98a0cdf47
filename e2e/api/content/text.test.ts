import { expect, test } from 'vitest'
import { expectProblem, faults } from '../../support'
import { setUpContent } from './stage'

const { publish, request, connectAccount, network, proxy } = await setUpContent()
const account = await connectAccount()

const post = async (text, fields) => (await publish(account, { text, link: null, ...fields })).value
const facetsOf = ({ text, facets = [] }) =>
  facets.map(({ index, features: [feature] }) => [
    Buffer.from(text).subarray(index.byteStart, index.byteEnd).toString(),
    feature.uri ?? feature.did ?? feature.tag,
  ])

test('a link leaves out the full stop after it', async () => {
  const record = await post('See https://example.com/a.')
  expect(record.text).toBe('See example.com/a.')
  expect(facetsOf(record)).toEqual([['example.com/a', 'https://example.com/a']])
})

test('a tag is placed by UTF-8 bytes', async () => {
  expect((await post('£5 café 🎉 #deal')).facets).toEqual([
    {
      index: { byteStart: 15, byteEnd: 20 },
      features: [{ $type: 'app.bsky.richtext.facet#tag', tag: 'deal' }],
    },
  ])
})

test('a long URL is shown shortened and links to the whole, and later facets stay in place', async () => {
  const url = `https://example.com/${'p'.repeat(100)}`
  const record = await post(`${'a'.repeat(250)} ${url} #é @${account.handle}`)
  expect(record.text).toBe(`${'a'.repeat(250)} example.com/pppppppppppp... #é @${account.handle}`)
  expect(facetsOf(record)).toEqual([
    ['example.com/pppppppppppp...', url],
    ['#é', 'é'],
    [`@${account.handle}`, account.did],
  ])
})

test('300 emoji are accepted, and 301 refused with the count', async () => {
  expect((await post('🎉'.repeat(300))).text).toBe('🎉'.repeat(300))
  const json = { accountIds: [account.id], text: 'Fits', thread: [{ text: '🎉'.repeat(301) }] }
  const { errors } = await expectProblem(request('/posts', { json }), 422)
  expect(errors).toEqual([{ path: 'thread.0.text', message: expect.stringContaining('301') }])
})

test('a handle that does not exist, and a word that only looks like a URL, stay plain text', async () => {
  const text = 'Ask @nobody-here.test about httpd.conf'
  expect(await post(text)).toEqual({ $type: 'app.bsky.feed.post', text, createdAt: expect.any(String) })
})

test('a lookup that fails is tried again, and the mention is kept', async () => {
  const mentioned = await network.createAccount()
  proxy.once(faults.failBeforeCommit, { account: mentioned, method: 'resolveHandle' })
  expect(facetsOf(await post(`Hello @${mentioned.handle}`))).toEqual([
    [`@${mentioned.handle}`, mentioned.did],
  ])
  expect(proxy.requests({ account: mentioned, method: 'resolveHandle' })).toHaveLength(2)
})

test('languages and labels are in the record', async () => {
  expect(await post('Olá', { langs: ['pt-BR', 'en'], labels: ['graphic-media'] })).toMatchObject({
    langs: ['pt-BR', 'en'],
    labels: { $type: 'com.atproto.label.defs#selfLabels', values: [{ val: 'graphic-media' }] },
  })
})

test.each([
  ['text', { text: ' \n' }],
  ['text', { text: '👨‍👩‍👧‍👦'.repeat(121) }],
  ['text', { text: `#a${'!'.repeat(19_000)}a` }],
  ['thread', { thread: Array(20).fill({ text: `https://example.com/${'a'.repeat(3000)}` }) }],
  ['langs.0', { langs: ['English'] }],
  ['quote', { quote: 'https://example.com/post/1' }],
  ['replyGate', { replyTo: 'at://did:plc:abc/app.bsky.feed.post/3kabcdefghij2', replyGate: [] }],
  ['thread', { thread: Array(50).fill({ text: 'More' }) }],
])('what Bluesky would not take is refused at once, naming %s', async (path, fields) => {
  const json = { accountIds: [account.id], text: 'Hello', ...fields }
  expect((await expectProblem(request('/posts', { json }), 422)).errors).toMatchObject([{ path }])
})
