import { describe, expect, test } from 'vitest'
import { HOUR } from '@/lib/core/durations'
import {
  expectNeverPublished,
  expectProblem,
  expectPublishedOnce,
  faults,
  inSeconds,
  rewind,
  setUp,
  sleepUntil,
  WRITES,
  waitingFor,
} from '../support'

const { project, client, request, connectAccount, schedule, settled, proxy, tidings } = await setUp()

const cancel = ({ id }: { id: string }) => request(`/posts/${id}/cancel`, { method: 'POST' })
const reload = async ({ id }: { id: string }) => (await client.getPost({ postId: id })).post

describe.concurrent('cancelling', () => {
  test('answers 200, also when repeated, and the post never goes out', async () => {
    const account = await connectAccount()
    const post = await schedule(account, { publishAt: inSeconds(3600) })

    const first = await client.cancelPost({ postId: post.id })
    await rewind(tidings.ctx, post, HOUR)
    const witness = await settled(await schedule(await connectAccount(), { publishAt: inSeconds(1) }))

    expect(witness.status).toBe('published')
    expect(first.post.status).toBe('cancelled')
    expect((await client.cancelPost({ postId: post.id })).post.status).toBe('cancelled')
    await expectNeverPublished(project, account, post, 'cancelled')
  })

  test('stops a post that a worker already holds in memory', async () => {
    const account = await connectAccount()
    const post = await schedule(account, { publishAt: inSeconds(2.9) })

    expect((await cancel(post)).status).toBe(200)
    await sleepUntil(Date.parse(post.dueAt) + 1000)

    await expectNeverPublished(project, account, post, 'cancelled')
  })

  test('answers 409 while a write may have been sent, and after it was', async () => {
    const account = await connectAccount()
    proxy.once(faults.loseReply, { account, method: WRITES })
    const outage = proxy.always(faults.dropBeforeCommit, { account, method: 'getRecord' })
    const post = await schedule(account)
    await waitingFor(project, post, 'unconfirmed')

    await expectProblem(cancel(post), 409)
    outage.clear()
    await expectPublishedOnce(project, account, post)
    await expectProblem(cancel(post), 409)
  })
})

describe.concurrent('replaces', () => {
  test('cancels the old post and creates the new one', async () => {
    const account = await connectAccount()
    const old = await schedule(account, { publishAt: inSeconds(3600) })

    const post = await schedule(account, { replaces: old.id })

    expect(post).toMatchObject({ replaces: old.id, author: old.author })
    expect(await reload(old)).toMatchObject({ status: 'cancelled', replacedBy: post.id })
    await expectPublishedOnce(project, account, post)
  })

  test('leaves the old post alone if the new one is refused', async () => {
    const account = await connectAccount()
    const old = await schedule(account, { publishAt: inSeconds(3600) })

    await expectProblem(
      request('/posts', { json: { accountIds: [account.id], text: 'a'.repeat(301), replaces: old.id } }),
      422,
    )

    expect(await reload(old)).toEqual(old)
  })

  test('answers 409, and creates nothing, unless this very call does the cancelling', async () => {
    const account = await connectAccount()
    const published = await settled(await schedule(account))
    const cancelled = await schedule(account, { publishAt: inSeconds(3600) })
    await client.cancelPost({ postId: cancelled.id })

    for (const { id: replaces } of [published, cancelled]) {
      await expectProblem(
        request('/posts', { json: { accountIds: [account.id], text: 'New', replaces } }),
        409,
      )
    }

    expect((await client.listPosts({ accountId: account.id })).posts).toHaveLength(2)
    await expectPublishedOnce(project, account, published)
  })

  test('is what a move does, which can be repeated and undone', async () => {
    const account = await connectAccount()
    const post = await schedule(account, { publishAt: inSeconds(3600) })
    const move = { postId: post.id, publishAt: inSeconds(7200) }

    const moved = await client.movePost(move)
    expect(await client.movePost(move)).toEqual({ post: moved.post, replayed: true })
    const back = await client.movePost({ postId: moved.post.id, publishAt: post.dueAt })

    expect((await client.listPosts({ accountId: account.id })).posts).toEqual([back.post])
    expect(back.post).toMatchObject({ status: 'scheduled', text: post.text, publishAt: post.publishAt })
  })
})
