import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { analyseText } from '@/lib/core/rich-text'
import { type Run, toRuns } from './highlight'

const word = fc.constantFrom(
  'rye',
  '🎉',
  '#deal',
  '@bakery.test',
  'https://example.com/a/long/path/to/cut',
  '\n',
)
const join = (runs: Run[]) => runs.map(({ text }) => text).join('')

test('the runs spell the text, and mark exactly its spans and its overflow', () => {
  fc.assert(
    fc.property(fc.array(word, { maxLength: 80, size: 'max' }), (words) => {
      const text = words.join(' ')
      const analysis = analyseText(text)
      const runs = toRuns(text, analysis)
      expect(join(runs)).toBe(text)
      expect(join(runs.filter(({ over }) => over))).toBe(text.slice(analysis.overflowAt ?? text.length))
      expect(join(runs.filter(({ linked }) => linked))).toBe(
        analysis.spans.map(({ start, end }) => text.slice(start, end)).join(''),
      )
    }),
    { seed: 1 },
  )
})
