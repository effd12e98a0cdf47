import { describe, expect, test } from 'vitest'
import type { Post } from '@/lib/client'
import { DAY, HOUR, MINUTE } from '@/lib/core/durations'
import {
  eventually,
  expectNeverPublished,
  expectPublishedOnce,
  faults,
  inSeconds,
  type PdsAccount,
  POSTS,
  rewind,
  setUp,
  targetOf,
  WRITES,
  waitingFor,
} from '../support'

const { project, client, connectAccount, schedule, settled, proxy, tidings } = await setUp()

/** Waits until the publisher has read an account's record twice more, and so has acted on the first read. */
async function twoMoreReads(account: PdsAccount) {
  const reads = () => proxy.requests({ account, method: 'getRecord' }).length
  const before = reads()
  await eventually(() => reads() >= before + 2)
}

describe.concurrent('a scheduled post', () => {
  test('is not written before its instant, and carries the time of its write', async () => {
    const account = await connectAccount()
    const post = await schedule(account, { publishAt: inSeconds(5) })

    await expectPublishedOnce(project, account, post)

    const [write] = proxy.requests({ account, method: WRITES })
    const [record] = await account.posts()
    expect(write?.receivedAt).toBeGreaterThanOrEqual(Date.parse(post.dueAt))
    expect(Date.parse(record?.value.createdAt ?? '')).toBeGreaterThanOrEqual(Date.parse(post.dueAt))
  })

  test('goes out once, and shows as late, after everything was off for 10 minutes', async () => {
    const account = await connectAccount()
    const post = await schedule(account, { publishAt: inSeconds(3600) })

    await rewind(tidings.ctx, post, HOUR + 10 * MINUTE)

    const { publishedAt } = await expectPublishedOnce(project, account, post)
    const { dueAt } = await settled(post)
    expect(Date.parse(publishedAt ?? '') - Date.parse(dueAt)).toBeGreaterThanOrEqual(10 * MINUTE)
  })

  test('is missed, and flagged, after everything was off for 3 days', async () => {
    const account = await connectAccount()
    const post = await schedule(account, { publishAt: inSeconds(3600) })

    await rewind(tidings.ctx, post, 3 * DAY)

    await expectNeverPublished(project, account, post, 'missed')
    const { posts } = await client.listPosts({ attention: true, accountId: account.id })
    expect(posts).toMatchObject([{ id: post.id, status: 'failed' }])
    expect(proxy.requests({ account, method: WRITES })).toEqual([])
  })

  test("has its own lateness limit, or else the project's", async () => {
    const strict = await tidings.createProject()
    await strict.client.updateProject({ maxDelaySeconds: 60 })
    const [first, second] = await Promise.all([strict.connectAccount(), strict.connectAccount()])
    const publishAt = inSeconds(-120)

    await expectNeverPublished(strict, first, await strict.schedule(first, { publishAt }), 'missed')
    await expectPublishedOnce(
      strict,
      second,
      await strict.schedule(second, { publishAt, maxDelaySeconds: 600 }),
    )
  })
})

describe.concurrent('failed is a promise that nothing was posted, so a target', () => {
  test('whose reply was lost outlasts an outage beyond its lateness limit', async () => {
    const account = await connectAccount()
    proxy.once(faults.loseReply, { account, method: WRITES })
    const outage = proxy.always(faults.dropBeforeCommit, { account, method: 'getRecord' })
    const post = await schedule(account)
    await waitingFor(project, post, 'unconfirmed')

    await rewind(tidings.ctx, post, DAY)
    await twoMoreReads(account)
    await waitingFor(project, post, 'unconfirmed')

    outage.clear()
    await expectPublishedOnce(project, account, post)
  })

  /** A post whose one write is held by the network, and whose lateness limit has passed. */
  async function overdueWithWriteInFlight() {
    const account = await connectAccount()
    const landing = Promise.withResolvers<void>()
    const late = proxy.once(faults.landLate(landing.promise), { account, method: WRITES })
    const outage = proxy.always(faults.dropBeforeCommit, { account, method: 'getRecord' })
    const post = await schedule(account, { maxDelaySeconds: 60 })
    await waitingFor(project, post, 'unconfirmed')
    await rewind(tidings.ctx, post, 2 * MINUTE)
    await twoMoreReads(account)
    outage.clear()
    await eventually(() =>
      proxy
        .requests({ account, method: 'getRecord', collection: POSTS })
        .some(({ status }) => status === 400),
    )
    const land = () => {
      landing.resolve()
      return late.done
    }
    return { account, post, land }
  }

  /** Skips ahead once the publisher has put its next read off. */
  async function skip(post: Post, milliseconds: number) {
    await eventually(async () => {
      const [target] = (await client.getPost({ postId: post.id })).post.targets
      expect(target?.status).toBe('pending')
      return Date.parse(target?.nextAttemptAt ?? '') > Date.now() + 10_000
    })
    await rewind(tidings.ctx, post, milliseconds)
  }

  test('is published if its write lands within the quiet period', async () => {
    const { account, post, land } = await overdueWithWriteInFlight()

    await skip(post, MINUTE)
    await skip(post, 0)
    await land()
    await skip(post, MINUTE)

    await expectPublishedOnce(project, account, post)
    expect(proxy.requests({ account, method: WRITES })).toHaveLength(1)
  })

  test('is missed only once it is read as absent after the quiet period', async () => {
    const { account, post } = await overdueWithWriteInFlight()

    await skip(post, 4 * MINUTE)

    await expectNeverPublished(project, account, post, 'missed')
    expect(proxy.requests({ account, method: WRITES })).toHaveLength(1)
  })

  test('is not failed by a refusal while an earlier attempt may still land', async () => {
    const account = await connectAccount()
    const landing = Promise.withResolvers<void>()
    const late = proxy.once(faults.landLate(landing.promise), { account, method: WRITES })
    const refused = proxy.always(faults.respond(400, { error: 'InvalidRecord' }), { account, method: WRITES })
    const post = await schedule(account)
    await refused.done
    await skip(post, 0)

    landing.resolve()
    await late.done
    await skip(post, MINUTE)

    await expectPublishedOnce(project, account, post)
  })

  test('is not failed by disconnecting its account while a write is unresolved', async () => {
    const account = await connectAccount()
    proxy.once(faults.loseReply, { account, method: WRITES })
    const outage = proxy.always(faults.dropBeforeCommit, { account, method: 'getRecord' })
    const post = await schedule(account)
    await waitingFor(project, post, 'unconfirmed')

    await client.disconnectAccount({ accountId: account.id })
    expect(targetOf((await client.getPost({ postId: post.id })).post, account).status).toBe('pending')

    outage.clear()
    await expectPublishedOnce(project, account, post)
  })
})
