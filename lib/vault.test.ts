import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { createVault } from './vault'

const vault = createVault('one secret key')

test('what is sealed opens again, and is sealed differently each time', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), (text) => {
      expect(vault.open(vault.seal(text))).toBe(text)
      expect(vault.seal(text)).not.toBe(vault.seal(text))
    }),
    { seed: 7 },
  )
})

test('another key opens nothing', () => {
  expect(() => createVault('another secret key').open(vault.seal('password'))).toThrow()
})

test('altering any byte is noticed', () => {
  const sealed = Buffer.from(vault.seal('password'), 'base64url')
  for (const index of sealed.keys()) {
    const altered = Buffer.from(sealed)
    altered[index] ^= 1
    expect(() => vault.open(altered.toString('base64url'))).toThrow()
  }
})
