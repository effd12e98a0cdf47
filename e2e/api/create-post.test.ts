import { AtUri, isValidTid } from '@atproto/syntax'
import { describe, expect, test } from 'vitest'
import {
  eventually,
  expectNeverPublished,
  expectProblem,
  expectPublishedOnce,
  faults,
  inSeconds,
  setUp,
  WRITES,
} from '../support'

const { project, client, request, connectAccount, schedule, proxy } = await setUp()
const shared = await connectAccount()

describe.concurrent('POST /posts', () => {
  test('publishes now, to each account, before it answers 201', async () => {
    const accounts = await Promise.all([connectAccount(), connectAccount()])

    const response = await request('/posts', {
      json: {
        accountIds: accounts.map(({ id }) => id),
        text: 'Version 2.4 is out',
        idempotencyKey: 'release',
      },
    })

    expect(response.status).toBe(201)
    expect(response.headers.has('idempotent-replayed')).toBe(false)
    const { post, replayed } = await response.json()
    expect(replayed).toBe(false)
    expect(post).toMatchObject({
      id: expect.stringMatching(/^post_/),
      idempotencyKey: 'release',
      publishAt: null,
      status: 'published',
      targets: accounts.map(({ id }) => ({
        id: expect.stringMatching(/^tgt_/),
        accountId: id,
        status: 'published',
      })),
    })
    for (const account of accounts) await expectPublishedOnce(project, account, post)
  })

  test('schedules with 202, answers in UTC, and knows the address of the post already', async () => {
    const response = await request('/posts', {
      json: { accountIds: [shared.id], text: 'Later', publishAt: '2090-03-01T09:00:00-05:00' },
    })

    expect(response.status).toBe(202)
    const { post } = await response.json()
    const { rkey } = new AtUri(post.targets[0].uri)
    expect(isValidTid(rkey)).toBe(true)
    expect(post).toMatchObject({
      status: 'scheduled',
      publishAt: '2090-03-01T14:00:00.000Z',
      maxDelaySeconds: 21_600,
    })
    expect(post.targets).toMatchObject([
      {
        status: 'pending',
        uri: `at://${shared.did}/app.bsky.feed.post/${rkey}`,
        url: `https://bsky.app/profile/${shared.did}/post/${rkey}`,
        cid: null,
        publishedAt: null,
        error: null,
      },
    ])
    expect(await client.getPost({ postId: post.id })).toEqual({ post })
  })

  test('stores the post before it calls Bluesky, so a replay meanwhile shows it pending', async () => {
    const account = await connectAccount()
    const replayed = Promise.withResolvers<void>()
    proxy.once(faults.delay(replayed.promise), { account, method: WRITES })
    const input = { accountIds: [account.id], text: 'Slow', idempotencyKey: 'slow' }
    const first = client.createPost(input)
    await eventually(() => proxy.requests({ account, method: WRITES }).length > 0)

    const replay = await client.createPost(input)
    replayed.resolve()

    expect(replay).toMatchObject({
      replayed: true,
      post: { status: 'publishing', targets: [{ status: 'pending' }] },
    })
    expect(await first).toMatchObject({ replayed: false, post: { id: replay.post.id, status: 'published' } })
  })

  test('takes a time up to 5 minutes past as due at once, and refuses an older one', async () => {
    const account = await connectAccount()
    const json = { accountIds: [account.id], text: 'Stale', publishAt: inSeconds(-310) }

    expect((await expectProblem(request('/posts', { json }), 422)).errors).toMatchObject([
      { path: 'publishAt' },
    ])
    await expectPublishedOnce(project, account, await schedule(account, { publishAt: inSeconds(-240) }))
  })

  test('lets failed targets be retried under a new key, and not under the old', async () => {
    const [fine, refused] = await Promise.all([connectAccount(), connectAccount()])
    proxy.once(faults.respond(400, { error: 'InvalidRecord' }), { account: refused, method: WRITES })
    const input = { accountIds: [fine.id, refused.id], text: 'Both', idempotencyKey: 'both' }
    const { post } = await client.createPost(input)
    expect((await client.createPost(input)).post.status).toBe('partial')
    await expectNeverPublished(project, refused, post, 'rejected')

    const retry = await client.createPost({
      ...input,
      accountIds: [refused.id],
      idempotencyKey: 'both-again',
    })

    await expectPublishedOnce(project, refused, retry.post)
    await expectPublishedOnce(project, fine, post)
  })
})

test('POST /posts/:id/retry posts only to the accounts that failed, once', async () => {
  const [fine, refused] = await Promise.all([connectAccount(), connectAccount()])
  proxy.once(faults.respond(400, { error: 'InvalidRecord' }), { account: refused, method: WRITES })
  const { post } = await client.createPost({ accountIds: [fine.id, refused.id], text: 'Both' })

  const retries = await Promise.all([
    client.retryPost({ postId: post.id }),
    client.retryPost({ postId: post.id }),
  ])

  expect(retries.map(({ replayed }) => replayed).sort()).toEqual([false, true])
  await expectPublishedOnce(project, refused, retries[0].post)
  await expectPublishedOnce(project, fine, post)
})

test('a retry that was cancelled can be asked for again', async () => {
  const account = await connectAccount()
  proxy.once(faults.respond(400, { error: 'InvalidRecord' }), { account, method: WRITES })
  const { post } = await client.createPost({ accountIds: [account.id], text: 'Third time' })
  const later = await client.retryPost({ postId: post.id, publishAt: inSeconds(3600) })
  await client.cancelPost({ postId: later.post.id })

  const retry = await client.retryPost({ postId: post.id })

  await expectPublishedOnce(project, account, retry.post)
  expect(await client.retryPost({ postId: post.id })).toMatchObject({
    replayed: true,
    post: { id: retry.post.id },
  })
})

test('POST /posts/validate gives the verdict of POST /posts, and stores nothing', async () => {
  const account = await connectAccount()
  const good = { accountIds: [account.id], text: 'Fine', idempotencyKey: 'validated' }
  expect(await client.validatePost(good)).toMatchObject({ valid: true })

  for (const change of [
    { text: 'a'.repeat(301) },
    { accountIds: ['acc_none'] },
    { publishAt: inSeconds(-600) },
  ]) {
    const json = { ...good, ...change }
    const created = await request('/posts', { json })
    expect(created.ok).toBe(false)
    const { code, errors } = await expectProblem(created, created.status)
    expect(await expectProblem(request('/posts/validate', { json }), created.status)).toMatchObject({
      code,
      errors,
    })
  }

  expect((await client.listPosts({ accountId: account.id })).posts).toEqual([])
  expect(await account.posts()).toEqual([])
})
