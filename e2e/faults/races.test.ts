import { afterAll, expect, test } from 'vitest'
import { expectPublishedOnce, inSeconds, setUpSpawned, sleepUntil, unitsUsed } from '../support'
import { startRivalWorker } from '../support/rival-worker'

const { project, client, request, connectAccount, schedule, settled, proxy, tidings } = await setUpSpawned({
  API_RATE_LIMIT: '0',
})
afterAll(await startRivalWorker(tidings))

const times = <Result>(count: number, run: (index: number) => Promise<Result>) =>
  Promise.all(Array.from({ length: count }, (_, index) => run(index)))

test('20 parallel requests with one key make one post', async () => {
  const account = await connectAccount()
  const json = { accountIds: [account.id], text: 'Only once', idempotencyKey: 'twenty' }

  const responses = await times(20, () => request('/posts', { json }))

  expect(responses.map(({ status }) => status).sort()).toEqual([...Array(19).fill(200), 201])
  const answers = await Promise.all(responses.map((response) => response.json()))
  expect(new Set(answers.map(({ post }) => post.id)).size).toBe(1)
  await expectPublishedOnce(project, account, answers[0].post)
})

test('50 posts due in the same second, with two workers, make 50 records', async () => {
  const account = await connectAccount()
  const publishAt = inSeconds(5)
  const posts = await times(50, () => schedule(account, { publishAt }))

  for (const post of posts) expect((await settled(post)).status).toBe('published')

  const records = await account.posts()
  expect(records.map(({ value }) => value.text).sort()).toEqual(posts.map(({ text }) => text).sort())
  expect(await unitsUsed(project, account)).toBe(50)
})

test('a cancel that races the due instant gets 200 and no record, or 409 and one', async () => {
  const account = await connectAccount()
  const start = Date.now() + 4000
  const raced = await times(60, async (index) => {
    const dueAt = start + index * 60
    const post = await schedule(account, { publishAt: new Date(dueAt).toISOString() })
    // From well before to well after, and most closely around the instant itself.
    await sleepUntil(dueAt + (index - 30) ** 3 / 10)
    const { status } = await request(`/posts/${post.id}/cancel`, { method: 'POST' })
    return { post, status }
  })
  for (const { post } of raced) await settled(post)

  const texts = (await account.posts()).map(({ value }) => value.text)
  const outcomes = raced.map(
    ({ post, status }) => `${status}: ${texts.filter((text) => text === post.text).length}`,
  )
  expect(new Set(outcomes)).toEqual(new Set(['200: 0', '409: 1']))
})

test('of two requests that replace one post at once, one wins', async () => {
  const account = await connectAccount()
  const accountIds = [account.id]
  const publishAt = inSeconds(3600)

  await times(10, async (round) => {
    const { id: replaces } = await schedule(account, { publishAt })
    const responses = await times(2, (tab) =>
      request('/posts', {
        json: { accountIds, text: 'Moved', publishAt, replaces, idempotencyKey: `${round}-${tab}` },
      }),
    )
    expect(responses.map(({ status }) => status).sort()).toEqual([202, 409])
  })

  const { posts } = await client.listPosts({ accountId: account.id, status: 'scheduled' })
  expect(posts.map(({ text }) => text)).toEqual(Array(10).fill('Moved'))
})

test('parallel retries of one replacement all get the same new post', async () => {
  const account = await connectAccount()
  const publishAt = inSeconds(3600)
  const { id: replaces } = await schedule(account, { publishAt })
  const json = { accountIds: [account.id], text: 'Moved', publishAt, replaces, idempotencyKey: 'one-move' }

  const responses = await times(8, () => request('/posts', { json }))

  expect(responses.map(({ status }) => status).sort()).toEqual([...Array(7).fill(200), 202])
})

test('workers that all meet an expired token refresh it once', async () => {
  const account = await connectAccount()
  await proxy.expireTokens(account)

  const publishAt = inSeconds(4)
  const posts = await times(30, () => schedule(account, { publishAt }))
  for (const post of posts) expect((await settled(post)).status).toBe('published')

  expect(await account.posts()).toHaveLength(30)
  expect(proxy.requests({ account, method: 'refreshSession' })).toHaveLength(1)
  expect((await client.getAccount({ accountId: account.id })).account.status).toBe('connected')
})
