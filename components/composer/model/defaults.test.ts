import { expect, test } from 'vitest'
import type { Account } from '@/lib/contract/accounts'
import { chooseAccounts, defaultsOf } from './defaults'

const accounts = [
  { id: 'plain', defaults: {} },
  { id: 'french', defaults: { langs: ['fr'], labels: ['nudity'], replyGate: ['mentioned', 'followers'] } },
  { id: 'strict', defaults: { labels: ['graphic-media'], replyGate: ['followers'] } },
] as Account[]

test('several accounts give all their labels and the narrowest reply gate', () => {
  expect(defaultsOf(accounts, ['plain', 'french', 'strict'], 'en')).toEqual({
    langs: ['fr'],
    labels: ['nudity', 'graphic-media'],
    replyGate: ['followers'],
  })
})

test('a setting made by hand stays when the accounts change, and the others follow', () => {
  const composition = { parts: [], settings: { accountIds: ['plain'], langs: ['de'] } }
  const { settings } = chooseAccounts(accounts, ['french'], 'en')(composition)
  expect(settings).toMatchObject({ accountIds: ['french'], langs: ['de'], labels: ['nudity'] })
})
