import { expect, test } from 'vitest'
import { accountFinder } from './account-finder'

const find = accountFinder([
  { id: 'acc_1', did: 'did:plc:one', handle: 'bakery.test', displayName: 'Bakery' },
  { id: 'acc_2', did: 'did:plc:two', handle: 'news.harbour.test', displayName: 'Harbour Newsroom' },
  { id: 'acc_3', did: 'did:plc:three', handle: 'news.hill.test', displayName: 'bakery.test' },
])

test.each([
  ['acc_3', 'acc_3'],
  ['did:plc:two', 'acc_2'],
  ['@Bakery.test', 'acc_1'],
  ['bakery', 'acc_1'],
  ['harbour newsroom', 'acc_2'],
  ['news', undefined],
  ['bakery.example', undefined],
  ['', undefined],
])('%j names %s', (name, id) => {
  expect(find(name)?.id).toBe(id)
})
