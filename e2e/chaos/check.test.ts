import { expect, test } from 'vitest'
import { type AccountHistory, type Breach, type Claim, check } from './check'

const root = { uri: 'at://root', cid: 'root' }
const first = { ...root, value: { text: 'One' } }
const second = { uri: 'at://second', cid: 'second', value: { text: 'Two', reply: { root, parent: root } } }
const stale = { ...root, cid: 'stale' }
const published = { status: 'published', ...root } as const
const failed = { status: 'failed', uri: root.uri, cid: null } as const
const pending = { ...failed, status: 'pending' } as const
const empty = { records: [], unitsUsed: 0 }

test.for<[string, Partial<Claim>, Partial<AccountHistory>, Breach[]]>([
  ['a whole thread', {}, {}, []],
  ['a cancelled post that is absent', { owed: 'nothing', reports: [failed] }, empty, []],
  ['a true failure', { owed: 'the truth', reports: [failed] }, empty, []],
  ['a published post that is absent', {}, empty, ['lost']],
  ['a failure with no cause', { reports: [failed] }, empty, ['lost']],
  ['a post that never settles', { owed: 'the truth', reports: [pending] }, empty, ['lost']],
  ['a post that was forgotten', { owed: 'the truth', reports: [] }, empty, ['lost']],
  ['a part that is there twice', {}, { records: [first, second, second] }, ['doubled']],
  ['a key with two posts', { reports: [published, failed] }, {}, ['doubled']],
  ['a write before the instant', { notBefore: 1001 }, {}, ['early']],
  [
    'a failed post that is there',
    { owed: 'the truth', reports: [failed] },
    {},
    ['present although failed or cancelled'],
  ],
  ['a cancelled post that is there', { owed: 'nothing' }, {}, ['present although failed or cancelled']],
  ['a missing part', {}, { records: [first] }, ['half threads']],
  [
    'a reply to another version',
    {},
    { records: [first, { ...second, value: { text: 'Two', reply: { root, parent: stale } } }] },
    ['half threads'],
  ],
  ['a wrong CID', { reports: [{ ...published, ...stale }] }, {}, ['misreported']],
  ['a post that is there but pending', { reports: [pending] }, {}, ['misreported']],
  ['a record that nobody asked for', { texts: ['One'] }, {}, ['misreported']],
  ['a unit too many', {}, { unitsUsed: 2 }, ['wrong usage']],
])('the checker on %s', ([, claim, history, expected]) => {
  const findings = check({
    claims: [{ texts: ['One', 'Two'], notBefore: 1000, owed: 'post', reports: [published], ...claim }],
    records: [first, second],
    firstSent: new Map([['One', 1000]]),
    unitsUsed: 1,
    ...history,
  })

  expect(findings.map(({ breach }) => breach)).toEqual(expected)
})
