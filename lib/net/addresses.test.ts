import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { addressLiteral, isPublicAddress, isTrustedHost } from './addresses'

test.each([
  '0.0.0.0',
  '10.1.2.3',
  '100.64.0.1',
  '127.0.0.1',
  '169.254.1.1',
  '172.16.0.1',
  '192.168.1.1',
  '198.18.0.1',
  '224.0.0.1',
  '255.255.255.255',
  '::',
  '::1',
  'fe80::1',
  'fd00::1',
  'fec0::1',
  'ff02::1',
  '2002:a00:1::',
  '::a00:1',
])('%s is not public', (address) => {
  expect(isPublicAddress(address)).toBe(false)
})

test.each(['11.0.0.1', '172.32.0.1', '2a00::1'])('%s is public', (address) => {
  expect(isPublicAddress(address)).toBe(true)
})

test('an IPv4 address is judged the same inside an IPv6 one', () => {
  fc.assert(
    fc.property(fc.ipV4(), fc.constantFrom('::ffff:', '64:ff9b::'), (address, prefix) => {
      expect(isPublicAddress(prefix + address)).toBe(isPublicAddress(address))
    }),
    { seed: 1 },
  )
})

test.each([
  ['https://2130706433/', '127.0.0.1'],
  ['https://0x7f.1/', '127.0.0.1'],
  ['https://[::1]:8443/', '::1'],
  ['https://example.com/', undefined],
])('the literal in %s is %s', (url, literal) => {
  expect(addressLiteral(new URL(url))).toBe(literal)
})

test.each([
  ['http://pds.lan:3000/', true],
  ['https://files.lan/', true],
  ['http://files.lan/', false],
  ['https://sub.pds.lan/', false],
  ['https://pds.lan@example.com/', false],
])('trust in %s is %s', (url, trusted) => {
  expect(isTrustedHost(new URL(url), new Set(['pds.lan', 'files.lan:443']))).toBe(trusted)
})
