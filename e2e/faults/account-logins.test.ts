import { sql } from 'drizzle-orm'
import { describe, expect, test } from 'vitest'
import { DAY, HOUR } from '@/lib/core/durations'
import {
  eventually,
  expectNeverPublished,
  expectPublishedOnce,
  faults,
  inSeconds,
  POSTS,
  rewind,
  setUp,
  WRITES,
  waitingFor,
} from '../support'
import { startNetwork } from '../support/network/network'

const { project, client, connectAccount, schedule, settled, network, proxy, tidings } = await setUp()

const statusOf = async ({ id }: { id: string }) => (await client.getAccount({ accountId: id })).account.status

describe.concurrent("an account's login", () => {
  test('is refreshed when the PDS answers 400 ExpiredToken', async () => {
    const account = await connectAccount()
    await proxy.expireTokens(account)

    await expectPublishedOnce(project, account, await schedule(account))

    expect(proxy.requests({ account, method: [...WRITES, 'refreshSession'] })).toMatchObject([
      { method: 'putRecord', status: 400 },
      { method: 'refreshSession', status: 200 },
      { method: 'putRecord', status: 200 },
    ])
  })

  test.for([
    ['a lost reply', faults.loseReply],
    ['a 500', faults.failBeforeCommit],
  ] as const)('survives %s to its refresh', async ([, fault]) => {
    const account = await connectAccount()
    await proxy.expireTokens(account)
    proxy.once(fault, { account, method: 'refreshSession' })

    await expectPublishedOnce(project, account, await schedule(account))

    expect(await statusOf(account)).toBe('connected')
  })

  test.for([403, 404])('is not ended by a %i from a gateway in front of the PDS', async (status) => {
    const account = await connectAccount()
    await proxy.expireTokens(account)
    const gateway = proxy.always(faults.respond(status, {}), {
      account,
      method: ['refreshSession', 'createSession'],
    })
    const post = await schedule(account)
    await eventually(async () => (await client.listAttempts({ postId: post.id })).attempts.length > 0)

    expect(await statusOf(account)).toBe('connected')
    gateway.clear()
    await expectPublishedOnce(project, account, post)
  })

  test('serves 100 posts with no new login, and one request each', async () => {
    const account = await connectAccount()

    for (let number = 1; number <= 100; number++) {
      await client.createPost({ accountIds: [account.id], text: `Post ${number}` })
    }

    expect(await account.posts()).toHaveLength(100)
    expect(proxy.requests({ account, method: ['createSession', 'refreshSession'] })).toHaveLength(1)
    expect(proxy.requests({ account, collection: POSTS })).toHaveLength(100)
  })

  test('that was revoked is found out before the next post is due, which waits for a new one', async () => {
    const account = await connectAccount()
    const post = await schedule(account, { publishAt: inSeconds(3600 + 300) })
    await account.revokeAppPassword()

    await tidings.ctx.db.execute(
      sql`update accounts set checked_at = now() - interval '1 hour' where id = ${account.id}`,
    )
    await rewind(tidings.ctx, post, HOUR)
    await eventually(async () => (await statusOf(account)) === 'needs_reconnect')
    await waitingFor(project, post, 'needs_reconnect')

    await rewind(tidings.ctx, post, HOUR)
    await client.addAccount({ identifier: account.handle, password: await account.createAppPassword() })
    await expectPublishedOnce(project, account, post)
  })

  test('that was revoked keeps a post waiting only up to its lateness limit', async () => {
    const account = await connectAccount()
    await account.revokeAppPassword()
    await proxy.expireTokens(account)
    const post = await schedule(account)
    await waitingFor(project, post, 'needs_reconnect')

    await rewind(tidings.ctx, post, DAY)

    await expectNeverPublished(project, account, post, 'missed')
  })

  test('is made at the PDS that the handle leads to, and the password goes nowhere else', async ({
    onTestFinished,
  }) => {
    const elsewhere = await startNetwork({ didPlcUrl: network.plcUrl })
    onTestFinished(elsewhere.stop)
    const resident = await elsewhere.createAccount()
    // Bluesky resolves the handles of other servers too. A local PDS knows only its own.
    proxy.always(faults.respond(200, { did: resident.did }), { account: resident, method: 'resolveHandle' })

    const account = await connectAccount(resident)

    await expectPublishedOnce(project, account, await settled(await schedule(account)))
    expect((await client.getAccount({ accountId: account.id })).account.service).toBe(elsewhere.pdsUrl)
    expect(new Set(proxy.requests({ account }).map(({ method }) => method))).toEqual(
      new Set(['resolveHandle']),
    )
  })
})
