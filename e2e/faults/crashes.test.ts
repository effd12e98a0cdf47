import { expect, test } from 'vitest'
import {
  eventually,
  expectPublishedOnce,
  faults,
  inSeconds,
  setUpSpawned,
  sleepUntil,
  WRITES,
} from '../support'

const { project, client, connectAccount, schedule, proxy, tidings } = await setUpSpawned()

test('kill -9 at any stage of publishing leaves each post to go out once', { timeout: 120_000 }, async () => {
  const [committed, claimed, waiting, inRequest] = await Promise.all([
    connectAccount(),
    connectAccount(),
    connectAccount(),
    connectAccount(),
  ])
  const reached = [
    proxy.once(faults.hangAfterCommit, { account: committed, method: WRITES }).done,
    proxy.once(faults.hang, { account: claimed, method: WRITES }).done,
    proxy.once(faults.hangAfterCommit, { account: inRequest, method: WRITES }).done,
  ]
  const request = { accountIds: [inRequest.id], text: 'Cut off', idempotencyKey: 'cut-off' }
  const cutOff = client.createPost(request).catch(() => 'no answer')
  const committedPost = await schedule(committed)
  const claimedPost = await schedule(claimed)
  await Promise.all(reached)
  const waitingPost = await schedule(waiting, { publishAt: inSeconds(2) })

  await tidings.server.kill()
  await sleepUntil(waitingPost.dueAt)
  await tidings.server.start()

  expect(await cutOff).toBe('no answer')
  const replay = await client.createPost(request)
  expect(replay.replayed).toBe(true)
  await expectPublishedOnce(project, inRequest, replay.post)
  await expectPublishedOnce(project, committed, committedPost)
  await expectPublishedOnce(project, claimed, claimedPost)
  await expectPublishedOnce(project, waiting, waitingPost)
})

test('a client that hangs up does not stop its post', async () => {
  const account = await connectAccount()
  const hungUp = Promise.withResolvers<void>()
  proxy.once(faults.delay(hungUp.promise), { account, method: WRITES })
  const caller = new AbortController()
  const request = { accountIds: [account.id], text: 'Left alone', idempotencyKey: 'hung-up' }
  const call = client.createPost(request, { signal: caller.signal })
  await eventually(() => proxy.requests({ account, method: WRITES }).length > 0)

  caller.abort()
  await expect(call).rejects.toThrow()
  hungUp.resolve()

  await expectPublishedOnce(project, account, (await client.createPost(request)).post)
})

test('SIGTERM lets a write that is in flight finish, and records it', async () => {
  const account = await connectAccount()
  const stopping = eventually(() => tidings.server.output.includes('Stopping'))
  proxy.once(faults.delay(stopping), { account, method: WRITES })
  const post = await schedule(account)
  await eventually(() => proxy.requests({ account, method: WRITES }).length > 0)

  expect(await tidings.server.terminate()).toBe(0)
  await tidings.server.start({ WORKER: 'off' })

  expect((await client.getPost({ postId: post.id })).post.status).toBe('published')
  await expectPublishedOnce(project, account, post)
})
