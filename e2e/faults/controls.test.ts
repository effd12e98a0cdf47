import { randomUUID } from 'node:crypto'
import { expect, test } from 'vitest'
import { faults, WRITES } from '../support'
import { naivePublisher } from '../support/naive-publisher'
import { POSTS } from '../support/network/account'
import { sharedNetwork } from '../support/network/network'

const network = await sharedNetwork()

test.for([
  ['a lost reply', faults.loseReply],
  ['a 502 after the commit', faults.badGatewayAfterCommit],
] as const)('with a fresh key for each attempt, %s gives two records', async ([, fault]) => {
  const account = await network.createAccount()
  const publish = await naivePublisher(network.pdsUrl, account)
  network.proxy.once(fault, { account, method: WRITES })

  await publish(['Twice'])

  expect(await account.posts()).toMatchObject([{ value: { text: 'Twice' } }, { value: { text: 'Twice' } }])
})

test('the PDS refuses a UUID as the key of a post', async () => {
  const account = await network.createAccount()
  const record = { text: 'Keyed by a UUID', createdAt: new Date().toISOString() }

  const write = account.agent.com.atproto.repo.putRecord({
    repo: account.did,
    collection: POSTS,
    rkey: randomUUID(),
    record,
  })

  await expect(write).rejects.toMatchObject({ status: 400, message: expect.stringMatching(/key|TID/i) })
  expect(await account.posts()).toEqual([])
})
