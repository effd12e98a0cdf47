import { isValidTid } from '@atproto/syntax'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { postKey, replyKey, repostKey, targetKey } from './record-keys'

const seeded = { seed: 63, numRuns: 500 }
const text = fc.string({ unit: 'grapheme', minLength: 1 })
const dueAt = fc.date({ min: new Date(0), max: new Date('2199-12-31T23:59:59Z'), noInvalidDate: true })
const part = fc.nat(49)

// Computed apart from this code, from the formulas in docs/guarantee.md.
test('the derivations are pinned', () => {
  const did = 'did:plc:aaaaaaaaaaaaaaaaaaaaaaaa'
  const target = targetKey('prj_1', 'café-🎉', did)
  expect(postKey(target)).toBe('6bxt35wzsnmaw')
  expect(replyKey(target, 1, new Date('2027-03-01T14:00:00.250Z'))).toBe('3ncopritmpd6u')
  expect(repostKey(did, `at://${did}/app.bsky.feed.post/3jzfcijpj2z2a`)).toBe('2q6zd2ybmlxy2')
})

test('every key is a TID whose top bit is clear, and is the same each time', () => {
  fc.assert(
    fc.property(text, text, part, dueAt, (a, b, index, due) => {
      const derive = () => [postKey(a), replyKey(a, index, due), repostKey(a, b)]
      for (const key of derive()) {
        expect(isValidTid(key)).toBe(true)
        expect(key).toMatch(/^[2-7ab]/)
      }
      expect(derive()).toEqual(derive())
    }),
    seeded,
  )
})

test('moving characters between the project, the key and the DID gives another post key', () => {
  fc.assert(
    fc.property(text, text, text, text, (a, b, c, moved) => {
      const keys = [
        targetKey(a + moved, b, c),
        targetKey(a, moved + b, c),
        targetKey(a, b + moved, c + moved),
      ]
      expect(new Set(keys.map(postKey)).size).toBe(3)
    }),
    seeded,
  )
})

test('a reply that is due in an earlier second has the smaller key', () => {
  fc.assert(
    fc.property(text, text, part, dueAt, (a, b, index, due) => {
      const nextSecond = new Date(Math.floor(due.getTime() / 1000 + 1) * 1000)
      expect(replyKey(a, index, due) < replyKey(b, 0, nextSecond)).toBe(true)
    }),
    seeded,
  )
})

test('a clash gives another reply key', () => {
  const due = new Date('2027-03-01T14:00:00Z')
  expect(replyKey('target', 1, due, 1)).not.toBe(replyKey('target', 1, due, 0))
})
