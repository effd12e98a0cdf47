import { describe, expect, test } from 'vitest'
import { HOUR } from '@/lib/core/durations'
import {
  expectProblem,
  expectPublishedOnce,
  faults,
  type PdsAccount,
  setUp,
  WRITES,
  waitingFor,
} from '../support'

const { project, client, request, connectAccount, schedule, network, proxy } = await setUp()

const wholeSecondsAhead = (seconds: number) => (Math.ceil(Date.now() / 1000) + seconds) * 1000

function expectOneRetryAfter(resetAt: number, account: PdsAccount, method: string | string[]) {
  const requests = proxy.requests({ account, method })
  expect(requests).toMatchObject([{}, { status: 200 }])
  expect(requests[1]?.receivedAt).toBeGreaterThanOrEqual(resetAt)
}

describe.concurrent('a 429', () => {
  test('on a write is waited out until its reset', async () => {
    const account = await connectAccount()
    const resetAt = wholeSecondsAhead(5)
    proxy.always(faults.rateLimit(resetAt), { account, method: WRITES })

    await expectPublishedOnce(project, account, await schedule(account))

    expectOneRetryAfter(resetAt, account, WRITES)
  })

  test('on a refresh is waited out too, and the account stays connected', async () => {
    const account = await connectAccount()
    await proxy.expireTokens(account)
    const resetAt = wholeSecondsAhead(5)
    proxy.always(faults.rateLimit(resetAt, 'logins'), { account, method: 'refreshSession' })

    await expectPublishedOnce(project, account, await schedule(account))

    expectOneRetryAfter(resetAt, account, 'refreshSession')
    expect((await client.getAccount({ accountId: account.id })).account.status).toBe('connected')
  })

  test('on the first login tells the user how long to wait', async () => {
    const account = await network.createAccount()
    proxy.always(faults.rateLimit(Date.now() + HOUR, 'logins'), { account, method: 'createSession' })

    const response = await request('/accounts', {
      json: { identifier: account.handle, password: account.appPassword },
    })

    expect(Number(response.headers.get('retry-after'))).toBeGreaterThan(3500)
    await expectProblem(response, 429)
  })

  test('for an hour leaves publishing now pending, holds that account, and delays no other', async () => {
    const [limited, other] = await Promise.all([connectAccount(), connectAccount()])
    const resetAt = wholeSecondsAhead(3600)
    proxy.always(faults.rateLimit(resetAt), { account: limited, method: WRITES })

    const { post } = await client.createPost({ accountIds: [limited.id, other.id], text: 'Limited' })

    expect(post.targets).toMatchObject([
      { status: 'pending', error: { code: 'rate_limited' } },
      { status: 'published' },
    ])
    const { nextAttemptAt } = await waitingFor(project, await schedule(limited), 'rate_limited')
    expect(Date.parse(nextAttemptAt ?? '')).toBeCloseTo(resetAt, -3)
    expect(proxy.requests({ account: limited, method: WRITES })).toHaveLength(1)
    expect((await client.getAccount({ accountId: limited.id })).account.status).toBe('connected')
    expect((await client.cancelPost({ postId: (await schedule(limited)).id })).post.status).toBe('cancelled')
  })
})

test('a 429 for the whole address holds every account on that PDS', async () => {
  const [first, second] = await Promise.all([connectAccount(), connectAccount()])
  proxy.once(faults.rateLimit(Date.now() + HOUR, 'address'), { account: first, method: WRITES })
  await waitingFor(project, await schedule(first), 'rate_limited')

  await waitingFor(project, await schedule(second), 'rate_limited')

  expect(proxy.requests({ account: second, method: WRITES })).toEqual([])
})
