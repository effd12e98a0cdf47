import { describe, expect, test } from 'vitest'
import { DAY } from '@/lib/core/durations'
import {
  expectNeverPublished,
  expectPublishedOnce,
  faults,
  inSeconds,
  rewind,
  setUp,
  WRITES,
  waitingFor,
} from '../support'

const { proxy, tidings } = await setUp()

async function newProject() {
  const project = await tidings.createProject()
  return { ...project, project, account: await project.connectAccount() }
}

describe.concurrent('a pause', () => {
  test('holds scheduled posts, and still allows publishing now', async () => {
    const { project, client, schedule, account } = await newProject()
    const scheduled = await schedule(account, { publishAt: inSeconds(2.9) })
    await client.pauseProject()

    expect(await waitingFor(project, scheduled, 'paused')).toMatchObject({ held: true })
    const { post } = await client.createPost({ accountIds: [account.id], text: 'A statement' })

    await expectPublishedOnce(project, account, post)
  })

  test('of one account leaves the others going', async () => {
    const { project, client, schedule, account } = await newProject()
    const other = await project.connectAccount()
    await client.pauseAccount({ accountId: account.id })

    const post = await schedule(account, { accountIds: [account.id, other.id] })
    await waitingFor(project, post, 'paused')
    expect(await client.resumeAccount({ accountId: account.id })).toMatchObject({ heldPosts: 1 })
    expect(await account.posts()).toEqual([])
    await client.releasePost({ postId: post.id })

    await expectPublishedOnce(project, account, post)
    await expectPublishedOnce(project, other, post)
  })

  test('ends with no flood: each post that fell due waits to be published, moved or cancelled', async () => {
    const { project, client, schedule, settled, account } = await newProject()
    await client.pauseProject()
    const [toPublish, toMove, toCancel] = await Promise.all([
      schedule(account),
      schedule(account),
      schedule(account),
    ])

    expect(await client.resumeProject()).toMatchObject({ heldPosts: 3, project: { pausedAt: null } })
    await expectPublishedOnce(project, account, await schedule(account, { publishAt: inSeconds(1) }))
    expect((await client.listPosts({ held: true })).posts).toHaveLength(3)

    await client.releasePost({ postId: toPublish.id })
    const moved = await client.movePost({ postId: toMove.id, publishAt: inSeconds(1) })
    await client.cancelPost({ postId: toCancel.id })
    await Promise.all([settled(toPublish), settled(moved.post)])

    const texts = (await account.posts()).slice(1).map(({ value }) => value.text)
    expect(texts.sort()).toEqual([toPublish.text, toMove.text].sort())
  })

  test('that is longer than the lateness limit still lets a held post be published', async () => {
    const { project, client, schedule, account } = await newProject()
    await client.pauseProject()
    const post = await schedule(account)
    await waitingFor(project, post, 'paused')
    await rewind(tidings.ctx, post, 3 * DAY)

    await client.resumeProject()
    await client.releasePost({ postId: post.id })

    await expectPublishedOnce(project, account, post)
  })

  test('does not hide a post that was sent just before it', async () => {
    const { project, client, schedule, account } = await newProject()
    proxy.once(faults.loseReply, { account, method: WRITES })
    const outage = proxy.always(faults.dropBeforeCommit, { account, method: 'getRecord' })
    const post = await schedule(account)
    await waitingFor(project, post, 'unconfirmed')

    await client.pauseProject()
    outage.clear()

    await expectPublishedOnce(project, account, post)
  })

  test('lets a held post be cancelled while it lasts', async () => {
    const { project, client, schedule, account } = await newProject()
    await client.pauseProject()
    const post = await schedule(account)
    await waitingFor(project, post, 'paused')

    await client.cancelPost({ postId: post.id })

    expect(await client.resumeProject()).toMatchObject({ heldPosts: 0 })
    await expectNeverPublished(project, account, post, 'cancelled')
  })
})
