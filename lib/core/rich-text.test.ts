import { isValidUri } from '@atproto/syntax'
import { RichText } from '@bsky/sdk/richtext'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { analyseText } from './rich-text'

test.each([
  ['https://example.com/', 'example.com'],
  ['https://www.example.com/15-characters!x', 'www.example.com/15-character...'],
  ['http://example.com/exactly-15-cha', 'example.com/exactly-15-cha'],
  ['example.com/typed/without/a/scheme', 'example.com/typed/without/a/scheme'],
])('%s is posted as %s', (typed, posted) => {
  expect(analyseText(typed).text).toBe(posted)
})

test.each([
  ['See https://example.com/a.', 'https://example.com/a'],
  ['a.com, then (https://example.com/b)', 'https://example.com/b'],
  ['httpwg.org has it', 'https://httpwg.org'],
  ['Edit httpd.conf', null],
  ['https://[broken', null],
])('the last URL of %j is %s', (typed, url) => {
  expect(analyseText(typed).lastUrl).toBe(url)
})

test('says where the typed text passes a limit', () => {
  const url = `https://example.com/${'x'.repeat(100)}`
  expect(analyseText('🎉'.repeat(300)).overflowAt).toBeNull()
  expect(analyseText('🎉'.repeat(301))).toMatchObject({ graphemes: 301, overflowAt: 600 })
  expect(analyseText('👨‍👩‍👧‍👦'.repeat(121))).toMatchObject({ graphemes: 121, bytes: 3025, overflowAt: 1320 })
  expect(analyseText(`${url} ${'a'.repeat(273)}`).overflowAt).toBe(url.length + 1 + 272)
  expect(analyseText(`${'a'.repeat(290)} ${url}`).overflowAt).toBe(291)
})

test('every span is in place in both texts', () => {
  const word = fc.oneof(
    fc.string({ unit: 'grapheme', maxLength: 4 }),
    fc.webUrl({ withQueryParameters: true }),
    fc.constantFrom('#café', '#a(example.com)', '@Newsroom.test', '$ACME', 'example.com/é', 'httpd.conf'),
    fc.constantFrom(' ', ' ', '\n', '\ufeff', '(', '.'),
  )
  fc.assert(
    fc.property(fc.array(word, { maxLength: 30, size: 'max' }), (words) => {
      const typed = words.join('')
      const { text, spans } = analyseText(typed)
      let rebuilt = typed
      for (const { start, end, shown, byteStart, byteEnd, kind, value } of spans.toReversed()) {
        expect(Buffer.from(text).subarray(byteStart, byteEnd).toString()).toBe(shown)
        if (kind === 'link') expect(isValidUri(value)).toBe(true)
        else expect(shown.slice(1).toLowerCase()).toBe(value.replace(/^\$/, '').toLowerCase())
        rebuilt = rebuilt.slice(0, start) + shown + rebuilt.slice(end)
      }
      expect(rebuilt).toBe(text)
    }),
    { seed: 1, numRuns: 300 },
  )
})

test("the spans are those that Bluesky's own library finds", () => {
  const piece = fc.constantFrom(
    ...[
      'https://example.com',
      'example',
      '.com',
      '.COM',
      '.test',
      '.conf',
      '/a',
      'é',
      '🎉',
      '7',
      'x'.repeat(32),
    ],
    ...[' ', ' ', '\n', ' @', ' #', ' ＃', ' $', '(', ')', '.', '!', '-', '…', '\u200b'],
  )
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 25, size: 'max' }), (pieces) => {
      const theirs = new RichText({ text: pieces.join('') })
      theirs.detectFacetsWithoutResolution()
      const expected = Array.from(theirs.segments()).flatMap(({ text, link, mention, tag }) => {
        const value = link?.uri ?? mention?.did.toLowerCase() ?? tag?.tag
        return value ? { text, value } : []
      })
      // The library would post these, and the PDS refuse them.
      fc.pre(theirs.facets?.every(({ features: [{ uri }] }) => !uri || URL.canParse(uri)) ?? true)
      const { spans } = analyseText(theirs.text)
      expect(spans.map(({ start, end, value }) => ({ text: theirs.text.slice(start, end), value }))).toEqual(
        expected,
      )
    }),
    { seed: 1, numRuns: 2000 },
  )
})
