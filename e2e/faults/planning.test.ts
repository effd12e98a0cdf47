import { expect, test } from 'vitest'
import { eventually, faults, setUpSpawned, unitsUsed } from '../support'
import { importFile, manyRows, scheduledPosts } from '../support/planning'

const { client, connectAccount, project, proxy, tidings } = await setUpSpawned()

test('a kill halfway through a repost and a deletion leaves neither undone nor doubled', async () => {
  const [booster, seller] = [await connectAccount(), await connectAccount()]
  const { post: boosted } = await client.createPost({ accountIds: [booster.id], text: 'Rye' })
  const { post: offer } = await client.createPost({
    accountIds: [seller.id],
    text: 'Half price',
    thread: [{ text: 'Today' }],
  })
  await client.createFollowUp({ postId: boosted.id, kind: 'repost' })

  // The earlier repost is gone and the new one not yet made; the thread has lost only its first part.
  const halfway = [booster, seller].map(
    (account) => proxy.once(faults.hangAfterCommit, { account, method: 'deleteRecord' }).done,
  )
  await client.createFollowUp({ postId: boosted.id, kind: 'repost', afterSeconds: 1 })
  await client.createFollowUp({ postId: offer.id, kind: 'delete', afterSeconds: 1 })
  await Promise.all(halfway)
  await tidings.server.kill()
  expect([await booster.records('app.bsky.feed.repost'), (await seller.posts()).length]).toEqual([[], 1])

  await tidings.server.start()
  await eventually(async () =>
    (await client.listFollowUps()).followUps.every(({ status }) => status === 'done'),
  )
  expect([(await booster.records('app.bsky.feed.repost')).length, await seller.posts()]).toEqual([1, []])
  expect(await unitsUsed(project, booster)).toBe(2)
})

test('an import that is killed is finished by sending its file again', async () => {
  const account = await connectAccount()
  const file = manyRows(2000)
  const killed = importFile(client, account, file).catch(() => 'cut off')
  await eventually(async () => Number((await client.listImports()).imports[0]?.done) > 0, { intervalMs: 5 })
  await tidings.server.kill()
  expect(await killed).toBe('cut off')

  await tidings.server.start()
  const { counts } = await importFile(client, account, file)
  expect(Math.min(counts.unchanged, counts.created)).toBeGreaterThan(0)
  const texts = (await scheduledPosts(client, account)).map(({ text }) => text)
  expect([texts.length, new Set(texts).size]).toEqual([2000, 2000])
})
