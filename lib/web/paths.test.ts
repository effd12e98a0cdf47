import { expect, test } from 'vitest'
import { destinationOf } from './paths'

const origin = 'http://localhost:3000'

test('signing in leads back to the page that was asked for', () => {
  expect(destinationOf('/posts/post_1?projectId=prj_1', origin)).toBe(
    `${origin}/posts/post_1?projectId=prj_1`,
  )
})

test.each([
  null,
  'https://example.com',
  '//example.com',
  '/\\example.com',
  'javascript:1',
  `blob:${origin}/x`,
  'http://[',
])('signing in with next=%s leads home', (next) => {
  expect(destinationOf(next, origin)).toBe(`${origin}/queue`)
})
