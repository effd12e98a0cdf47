import { isDeepStrictEqual } from 'node:util'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { sameJson } from './same-json'

const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    fc.constantFrom(null, 0, '', false),
    fc.array(tie('value'), { maxLength: 2 }),
    fc.dictionary(fc.constantFrom('a', 'b', '0'), fc.option(tie('value'), { nil: undefined }), {
      maxKeys: 2,
    }),
  ),
}))
const stored = (json: unknown) => JSON.parse(JSON.stringify(json))

test('two values are the same exactly when JSON stores them alike', () => {
  fc.assert(
    fc.property(value, value, (left, right) => {
      expect(sameJson(left, stored(left))).toBe(true)
      expect(sameJson(left, right)).toBe(isDeepStrictEqual(stored(left), stored(right)))
    }),
    { seed: 1, numRuns: 500 },
  )
})
