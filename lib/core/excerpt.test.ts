import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { excerpt } from './excerpt'

test('it cuts between characters, and marks the cut', () => {
  expect(excerpt('Hi\n\n👩‍👩‍👧 there', 4)).toBe('Hi 👩‍👩‍👧…')
  expect(excerpt('Four', 4)).toBe('Four')
})

test('any text gives one well-formed line', () => {
  const isOneLine = (text: string, length: number) => {
    const line = excerpt(text, length)
    return line.isWellFormed() && !/[\r\n]/.test(line)
  }
  fc.assert(fc.property(fc.string({ unit: 'binary' }), fc.integer({ min: 1, max: 9 }), isOneLine), {
    seed: 1,
  })
})
