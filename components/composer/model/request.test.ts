import { expect, test } from 'vitest'
import type { DraftContent } from '@/lib/contract/drafts'
import { toComposition } from './composition'
import { toRequest } from './request'

const request = (content: Partial<DraftContent>) =>
  toRequest(toComposition({ accountIds: [], text: 'Rye', ...content }))

test.each([
  ['a typed link is left to the server', { text: 'See https://example.com' }, undefined],
  ['a pasted link outlives its text', { link: 'https://example.com' }, 'https://example.com'],
  ['a removed card stays away', { text: 'See https://example.com', link: null }, null],
  ['media takes the place of a card', { link: 'https://example.com', media: [{ id: 'med_1' }] }, null],
  ['a link to a post makes no card', { text: 'https://bsky.app/profile/bakery.test/post/3k2a' }, null],
])('%s', (_name, content, link) => {
  expect(request(content).link).toBe(link)
})

test('parts that were never written are left off the end', () => {
  expect(request({ thread: [{ text: 'Two' }, { text: ' \n' }] }).thread).toEqual([
    { text: 'Two', link: null },
  ])
})

test("a reply leaves out the account's reply gate", () => {
  expect(request({ replyGate: [] }).replyGate).toEqual([])
  expect(
    request({ replyGate: [], replyTo: 'at://bakery.test/app.bsky.feed.post/3k2a' }).replyGate,
  ).toBeUndefined()
})
