import { AtUri } from '@atproto/syntax'
import { sql } from 'drizzle-orm'
import { describe, expect, test } from 'vitest'
import { HOUR } from '@/lib/core/durations'
import {
  eventually,
  expectNeverPublished,
  expectPublishedOnce,
  faults,
  inSeconds,
  POSTS,
  rewind,
  setUp,
  targetOf,
  WRITES,
  waitingFor,
} from '../support'

const { project, client, connectAccount, schedule, settled, proxy, tidings } = await setUp({
  LOG_LEVEL: 'silent',
})

describe.concurrent('a write of unknown fate', () => {
  test.for([
    ['its reply is lost', faults.loseReply],
    ['its reply arrives as a 502', faults.badGatewayAfterCommit],
    ['its reply never comes', faults.hangAfterCommit],
  ] as const)('is found, and not sent again, when %s', async ([, fault]) => {
    const account = await connectAccount()
    proxy.once(fault, { account, method: WRITES })

    const { post } = await client.createPost({ accountIds: [account.id], text: 'Committed' })

    expect(post.status).toBe('published')
    await expectPublishedOnce(project, account, post)
    expect(proxy.requests({ account, collection: POSTS })).toMatchObject([
      { method: 'putRecord', input: { swapRecord: null } },
      { method: 'getRecord', status: 200 },
    ])
  })

  test.for([
    ['a 500', faults.failBeforeCommit],
    ['a broken connection', faults.dropBeforeCommit],
    ['a timeout', faults.hang],
    ['a 200 that is not from the PDS', faults.respond(200, { welcome: 'to the guest network' })],
  ] as const)('is read back, then sent again under the same key, after %s', async ([, fault]) => {
    const account = await connectAccount()
    proxy.once(fault, { account, method: WRITES })

    const { uri } = await expectPublishedOnce(project, account, await schedule(account))

    const input = { rkey: new AtUri(uri).rkey }
    expect(proxy.requests({ account, collection: POSTS })).toMatchObject([
      { method: 'putRecord', input },
      { method: 'getRecord', input, status: 400 },
      { method: 'putRecord', input, status: 200 },
    ])
  })

  test('that lands just before its resend makes the resend fail, and is kept', async () => {
    const account = await connectAccount()
    const resent = Promise.withResolvers<void>()
    const late = proxy.once(faults.landLate(resent.promise), { account, method: WRITES })
    proxy.once(
      (exchange) => {
        resent.resolve()
        return faults.delay(late.done)(exchange)
      },
      { account, method: WRITES },
    )

    await expectPublishedOnce(project, account, await schedule(account))

    expect(proxy.requests({ account, method: WRITES })).toMatchObject([{ status: 200 }, { status: 400 }])
  })

  test('that lands after its resend changes nothing', async () => {
    const account = await connectAccount()
    const published = Promise.withResolvers<void>()
    const late = proxy.once(faults.landLate(published.promise), { account, method: WRITES })
    const post = await settled(await schedule(account))

    published.resolve()

    expect(await late.done).toMatchObject({ status: 400 })
    await expectPublishedOnce(project, account, post)
  })

  test('stays pending, and is not sent again, while the PDS cannot be read', async () => {
    const account = await connectAccount()
    proxy.once(faults.failBeforeCommit, { account, method: WRITES })
    const notAbsent = faults.respond(400, { error: 'InvalidRequest', message: 'Could not find repo' })
    const unreadable = proxy.always(notAbsent, { account, method: 'getRecord' })
    const post = await schedule(account)

    await eventually(() => proxy.requests({ account, method: 'getRecord', collection: POSTS }).length >= 3)
    await waitingFor(project, post, 'unconfirmed')
    expect(proxy.requests({ account, method: WRITES })).toHaveLength(1)

    unreadable.clear()
    await expectPublishedOnce(project, account, post)
  })

  test('is logged with the attempt that found it', async () => {
    const account = await connectAccount()
    proxy.once(faults.loseReply, { account, method: WRITES })
    const post = await settled(await schedule(account))

    const { attempts } = await client.listAttempts({ postId: post.id })

    expect(attempts.map(({ outcome }) => outcome)).toEqual(['waiting', 'published'])
  })
})

describe.concurrent('a write that the PDS answers', () => {
  test('with a refusal fails the target, and gives the reason', async () => {
    const account = await connectAccount()
    const refusal = faults.respond(400, { error: 'InvalidRecord', message: 'Not on this server' })
    proxy.once(refusal, { account, method: WRITES })

    const { error } = await expectNeverPublished(project, account, await schedule(account), 'rejected')

    expect(error?.message).toContain('Not on this server')
    expect(proxy.requests({ account, method: WRITES })).toHaveLength(1)
  })

  test('with BlobNotFound is prepared and sent again', async () => {
    const account = await connectAccount()
    proxy.once(faults.respond(400, { error: 'BlobNotFound' }), { account, method: WRITES })

    await expectPublishedOnce(project, account, await schedule(account))
  })

  test('with InvalidSwap, as another record has the key, fails and leaves that record alone', async () => {
    const account = await connectAccount()
    const post = await schedule(account, { publishAt: inSeconds(3600) })
    const { collection, rkey } = new AtUri(targetOf(post, account).uri)
    const record = { text: 'Here first', createdAt: new Date().toISOString() }
    const { data } = await account.agent.com.atproto.repo.putRecord({
      repo: account.did,
      collection,
      rkey,
      record,
    })

    await rewind(tidings.ctx, post, HOUR)

    expect((await settled(post)).targets).toMatchObject([
      { status: 'failed', error: { code: 'record_key_taken' } },
    ])
    expect(await account.posts()).toMatchObject([{ cid: data.cid, value: record }])
  })

  test('is still published once when our own database then refuses to record it', async () => {
    const account = await connectAccount()
    const { db } = tidings.ctx
    await db.execute(
      sql.raw(`alter table usage_units add constraint broken check (account_id <> '${account.id}')`),
    )

    const { post } = await client.createPost(
      { accountIds: [account.id], text: 'Unrecorded' },
      { headers: { prefer: 'wait=2' } },
    )
    await eventually(async () => (await account.posts()).length === 1)
    expect(post.targets).toMatchObject([{ status: 'pending' }])
    await db.execute(sql`alter table usage_units drop constraint broken`)

    await expectPublishedOnce(project, account, post)
  })
})

test('an account that hangs or is refused holds back no other target of the post', async () => {
  const [hanging, refused, healthy] = await Promise.all([
    connectAccount(),
    connectAccount(),
    connectAccount(),
  ])
  const released = Promise.withResolvers<void>()
  proxy.once(faults.delay(released.promise), { account: hanging, method: WRITES })
  proxy.once(faults.respond(400, { error: 'InvalidRecord' }), { account: refused, method: WRITES })
  const post = await schedule(hanging, { accountIds: [hanging.id, refused.id, healthy.id] })

  await eventually(async () => {
    expect((await client.getPost({ postId: post.id })).post).toMatchObject({
      status: 'publishing',
      targets: [{ status: 'pending', error: null }, { status: 'failed' }, { status: 'published' }],
    })
  })
  released.resolve()

  expect((await settled(post)).status).toBe('partial')
  await expectPublishedOnce(project, hanging, post)
  await expectPublishedOnce(project, healthy, post)
})
