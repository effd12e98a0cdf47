import { sql } from 'drizzle-orm'
import { describe, expect, test } from 'vitest'
import type { FollowUp } from '@/lib/contract/follow-ups'
import { HOUR } from '@/lib/core/durations'
import { QUIET_PERIOD } from '@/lib/core/next-step'
import { distrustRestored } from '@/lib/services/publishing/after-restore'
import {
  type ConnectedAccount,
  eventually,
  faults,
  inSeconds,
  rewind,
  setUp,
  targetOf,
  unitsUsed,
  WRITES,
} from '../support'

const { client, connectAccount, project, proxy, settled, tidings } = await setUp()

const reposts = (account: ConnectedAccount) =>
  account.records<{ createdAt: string; subject: object }>('app.bsky.feed.repost')

async function publish(fields: object = {}) {
  const account = await connectAccount()
  const { post } = await client.createPost({
    accountIds: [account.id],
    text: 'Half price until noon',
    ...fields,
  })
  return { account, post, postId: post.id, target: targetOf(post, account) }
}

async function followUp(input: Parameters<typeof client.createFollowUp>[0]) {
  const [created] = (await client.createFollowUp(input)).followUps
  if (!created) throw new Error('No follow-up was made.')
  return created
}

function reaches({ id }: FollowUp, expected: Partial<FollowUp>) {
  return eventually(async () => {
    const { followUps } = await client.listFollowUps({ limit: 500 })
    expect(followUps.find((each) => each.id === id)).toMatchObject(expected)
  })
}

/** After a post's times were moved, its follow-up has to look at them again. */
const wake = ({ id }: FollowUp) =>
  tidings.ctx.db.execute(sql`update follow_ups set wake_at = now() where id = ${id}`)

describe.concurrent('reposts', () => {
  test('another account reposts later, each repost replaces the last, and one unit is used', async () => {
    const [{ postId, target }, other] = [await publish(), await connectAccount()]
    const later = await followUp({ postId, kind: 'repost', accountId: other.id, afterSeconds: 2 })
    await reaches(later, { status: 'done' })
    const [first] = await reposts(other)
    expect(first?.value.subject).toEqual({ uri: target.uri, cid: target.cid })
    expect(Date.parse(String(first?.value.createdAt))).toBeGreaterThanOrEqual(Date.parse(later.dueAt))

    expect(await followUp({ postId, kind: 'repost', accountId: other.id })).toMatchObject({ status: 'done' })
    expect(
      (await reposts(other)).map(({ value }) => value.createdAt > String(first?.value.createdAt)),
    ).toEqual([true])
    expect(await unitsUsed(project, other)).toBe(1)

    for (const _ of [1, 2]) await client.undoRepost({ accountId: other.id, url: target.url })
    expect(await reposts(other)).toEqual([])
    await reaches(later, { status: 'undone' })
  })

  test('a lost reply gives one repost, written once', async () => {
    const { account, postId } = await publish()
    proxy.once(faults.loseReply, { account, method: WRITES })
    await reaches(await followUp({ postId, kind: 'repost' }), { status: 'done' })
    expect(await reposts(account)).toHaveLength(1)
    expect(proxy.requests({ account, method: 'deleteRecord' })).toEqual([])
  })

  test('a pause holds a later repost until it is released, and lets a deletion go ahead', async () => {
    const { account, postId } = await publish()
    await client.pauseAccount({ accountId: account.id })
    const repost = await followUp({ postId, kind: 'repost', afterSeconds: 1 })
    await reaches(repost, { status: 'held' })
    await client.resumeAccount({ accountId: account.id })
    expect(await reposts(account)).toEqual([])
    expect((await client.releaseFollowUp({ followUpId: repost.id })).followUp.status).toBe('done')
    expect(await reposts(account)).toHaveLength(1)

    await client.pauseAccount({ accountId: account.id })
    await reaches(await followUp({ postId, kind: 'delete', afterSeconds: 1 }), { status: 'done' })
  })
})

test('a repost that an outage made too late is not made, and is flagged until it is released or cancelled', async () => {
  const flagged = async () => (await client.getAttention()).attention.failedFollowUps
  async function missRepost() {
    const { account, post, postId } = await publish()
    const repost = await followUp({ postId, kind: 'repost', afterSeconds: 3600 })
    await rewind(tidings.ctx, post, 72 * HOUR)
    await eventually(() =>
      wake(repost).then(
        async () => (await client.listFollowUps({ postId })).followUps[0]?.status === 'failed',
      ),
    )
    expect(await reposts(account)).toEqual([])
    return { account, followUpId: repost.id }
  }
  const [wanted, unwanted] = await Promise.all([missRepost(), missRepost()])
  expect(await flagged()).toBe(2)

  expect((await client.releaseFollowUp({ followUpId: wanted.followUpId })).followUp.status).toBe('done')
  expect((await client.cancelFollowUp({ followUpId: unwanted.followUpId })).followUp.status).toBe('cancelled')
  expect(await reposts(wanted.account)).toHaveLength(1)
  expect(await reposts(unwanted.account)).toEqual([])
  expect(await flagged()).toBe(0)
})

describe.concurrent('deletions', () => {
  test('a thread goes with its gates, and what waited on it is cancelled', async () => {
    const { account, postId } = await publish({
      thread: [{ text: 'Only today' }],
      replyGate: [],
      allowQuotes: false,
    })
    const repost = await followUp({ postId, kind: 'repost', afterSeconds: 3600 })
    expect(await followUp({ postId, kind: 'delete' })).toMatchObject({ status: 'done' })
    for (const collection of ['post', 'threadgate', 'postgate'])
      expect(await account.records(`app.bsky.feed.${collection}`)).toEqual([])
    expect((await client.getPost({ postId })).post.targets[0]?.deletedAt).not.toBeNull()
    await reaches(repost, { status: 'cancelled' })
  })

  test('a replay does not write a deleted post again', async () => {
    const { account, post, postId } = await publish({ idempotencyKey: 'offer' })
    await followUp({ postId, kind: 'delete' })
    await client.createPost({ accountIds: [account.id], text: post.text, idempotencyKey: 'offer' })
    expect(await account.posts()).toEqual([])
  })

  test('it goes on through an outage of the PDS', async () => {
    const { account, postId } = await publish()
    const outage = proxy.always(faults.dropBeforeCommit, { account })
    const deletion = await followUp({ postId, kind: 'delete' })
    expect(deletion).toMatchObject({ status: 'pending', error: expect.any(String) })
    await expect(client.cancelFollowUp({ followUpId: deletion.id })).rejects.toMatchObject({
      code: 'not_cancellable',
    })
    outage.clear()
    await reaches(deletion, { status: 'done', error: null })
    expect(await account.posts()).toEqual([])
  })

  test('it waits until a stray write can no longer bring the post back', async () => {
    const account = await connectAccount()
    const stray = Promise.withResolvers<void>()
    const rule = proxy.once(faults.landLate(stray.promise), { account, method: WRITES })
    const { post } = await client.createPost({ accountIds: [account.id], text: 'Half price' })
    await settled(post)
    const deletion = await followUp({ postId: post.id, kind: 'delete' })
    expect(deletion.status).toBe('pending')
    expect(await account.posts()).toHaveLength(1)

    stray.resolve()
    await rule.done
    await rewind(tidings.ctx, post, QUIET_PERIOD)
    await wake(deletion)
    await reaches(deletion, { status: 'done' })
    expect(await account.posts()).toEqual([])
  })
})

describe.concurrent('on a scheduled post', () => {
  test('they pass to the post that replaces it, and to the accounts that it gains', async () => {
    const [{ account, postId }, other] = [
      await publish({ publishAt: inSeconds(3600) }),
      await connectAccount(),
    ]
    await followUp({ postId, kind: 'delete', afterSeconds: 2 })
    const { post } = await client.createPost({
      accountIds: [account.id, other.id],
      text: 'Now',
      replaces: postId,
    })
    expect(post.status).toBe('published')
    await eventually(async () => expect([...(await account.posts()), ...(await other.posts())]).toEqual([]))
  })

  test('a fixed time keeps its distance when the post moves past it', async () => {
    const due = Date.now() + HOUR
    const hoursLater = (hours: number) => new Date(due + hours * HOUR).toISOString()
    const { postId } = await publish({ publishAt: hoursLater(0) })
    const deletion = await followUp({ postId, kind: 'delete', at: hoursLater(1) })
    const { post } = await client.movePost({ postId, publishAt: hoursLater(5) })
    await reaches(deletion, { postId: post.id, dueAt: hoursLater(6) })
  })

  test('asking twice makes one, and cancelling it or its post ends it', async () => {
    const { postId } = await publish({ publishAt: inSeconds(3600) })
    const repost = await followUp({ postId, kind: 'repost', afterSeconds: 60 })
    expect(await followUp({ postId, kind: 'repost', afterSeconds: 60 })).toEqual(repost)
    expect((await client.cancelFollowUp({ followUpId: repost.id })).followUp.status).toBe('cancelled')

    const deletion = await followUp({ postId, kind: 'delete', afterSeconds: 60 })
    await client.cancelPost({ postId })
    await reaches(deletion, { status: 'cancelled' })
  })

  test("now, a time before the post, and another project's account are refused", async () => {
    const { postId } = await publish({ publishAt: inSeconds(3600) })
    const stranger = await (await tidings.createProject()).connectAccount()
    await expect(followUp({ postId, kind: 'delete' })).rejects.toMatchObject({ code: 'not_published' })
    await expect(followUp({ postId, kind: 'delete', at: inSeconds(60) })).rejects.toMatchObject({
      status: 422,
    })
    await expect(
      followUp({ postId, kind: 'repost', afterSeconds: 1, accountId: stranger.id }),
    ).rejects.toMatchObject({ status: 404 })
    expect((await client.listFollowUps({ postId })).followUps).toEqual([])
  })
})

test('after a restore, a deletion that falls due is held, since it may have been cancelled', async () => {
  const { account, post, postId } = await publish()
  const deletion = await followUp({ postId, kind: 'delete', afterSeconds: 3600 })
  await tidings.ctx.db.transaction(distrustRestored)
  await rewind(tidings.ctx, post, 2 * HOUR)
  await client.resumeProject()
  await reaches(deletion, { status: 'held' })
  expect(await account.posts()).toHaveLength(1)
  await client.releaseFollowUp({ followUpId: deletion.id })
  expect(await account.posts()).toEqual([])
})
