import { expect, test } from 'vitest'
import { parsePostUrl } from './post-url'

const rkey = '3kabcdefghij2'

test.each([
  [`https://bsky.app/profile/Newsroom.test/post/${rkey}`, 'newsroom.test'],
  [` bsky.app/profile/@newsroom.test/post/${rkey}/liked-by?ref=x `, 'newsroom.test'],
  [`https://bsky.app/profile/did%3Aplc%3Aabc/post/${rkey}#top`, 'did:plc:abc'],
  [`at://did:web:localhost%3A3000/app.bsky.feed.post/${rkey}`, 'did:web:localhost%3A3000'],
])('reads %s', (url, actor) => {
  expect(parsePostUrl(url)).toEqual({ actor, rkey })
})

test.each([
  'https://bsky.app/profile/newsroom.test',
  `https://bsky.app.example.com/profile/newsroom.test/post/${rkey}`,
  `https://bsky.app/profile/not a handle/post/${rkey}`,
  `at://did:plc:abc/app.bsky.feed.like/${rkey}`,
  'at://did:plc:abc/app.bsky.feed.post/..',
])('%s is not a post', (url) => {
  expect(parsePostUrl(url)).toBeUndefined()
})
