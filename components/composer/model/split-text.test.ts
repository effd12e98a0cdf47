import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { analyseText } from '@/lib/core/rich-text'
import { splitText } from './split-text'

const word = fc.constantFrom(
  'bread',
  'Oven.',
  'Why?',
  'café',
  '👨‍👩‍👧‍👦',
  '焼けた。',
  '\n\n',
  '#rye',
  '@bakery.test',
  'https://example.com/a/long/path?B=1',
  'x'.repeat(120),
)
const prose = fc.array(word, { maxLength: 250, size: 'max' }).map((words) => words.join(' '))
const withoutSpace = (text: string) => text.replace(/\s/g, '')
const spanValues = (text: string) => analyseText(text).spans.map(({ value }) => value)

test('every piece fits, and no character, link, mention or tag is lost or cut', () => {
  fc.assert(
    fc.property(prose, (text) => {
      const pieces = splitText(text, 200)
      expect(pieces.filter((piece) => analyseText(piece).overflowAt !== null)).toEqual([])
      expect(withoutSpace(pieces.join(''))).toBe(withoutSpace(text))
      expect(pieces.flatMap(spanValues)).toEqual(spanValues(text))
    }),
    { seed: 1, numRuns: 60 },
  )
})

test('cuts at the last end of a sentence that fits', () => {
  const sentence = `The ${'very '.repeat(24)}end.`
  expect(splitText([sentence, sentence, sentence].join(' '), 50)).toEqual([
    `${sentence} ${sentence}`,
    sentence,
  ])
})

test('cuts text with no spaces between whole characters', () => {
  expect(splitText('🇳🇿'.repeat(301), 50)).toEqual(['🇳🇿'.repeat(300), '🇳🇿'])
})

test('leaves in the last piece what there are no parts for', () => {
  expect(splitText('a'.repeat(1000), 2).map(({ length }) => length)).toEqual([300, 700])
})
