import { sql } from 'drizzle-orm'
import sharp from 'sharp'
import { describe, expect, test } from 'vitest'
import { HOUR } from '@/lib/core/durations'
import {
  eventually,
  expectPublishedOnce,
  faults,
  inSeconds,
  rewind,
  setUp,
  WRITES,
  waitingFor,
} from '../support'

const { project, client, connectAccount, schedule, proxy, tidings } = await setUp()

const png = await sharp({ create: { width: 8, height: 8, channels: 3, background: 'teal' } })
  .png()
  .toBuffer()
const media = [{ id: (await client.uploadMedia({ file: new Blob([png]) })).media.id }]
const uploadsOf = (account) => proxy.requests({ account, method: 'uploadBlob' }).length

describe.concurrent('preparation', () => {
  test('is done again when its blobs are old enough to have been dropped', async () => {
    const account = await connectAccount()
    const post = await schedule(account, { media, publishAt: inSeconds(300) })
    await eventually(async () => {
      const aged = await tidings.ctx.db.execute(sql`
        update targets set preparation = preparation || ${{ begunAt: Date.now() - HOUR }}::jsonb
        where post_id = ${post.id} and ready and leased_by is null returning id`)
      return (aged.rows ?? aged).length > 0
    })
    await rewind(tidings.ctx, post, 300_000)

    await expectPublishedOnce(project, account, post)
    expect(uploadsOf(account)).toBe(2)
  })

  test('is done again when the PDS keeps answering 500, as it does for a dropped blob', async () => {
    const account = await connectAccount()
    proxy.always((exchange) => (uploadsOf(account) < 2 ? faults.failBeforeCommit : faults.passOn)(exchange), {
      account,
      method: WRITES,
    })

    await expectPublishedOnce(project, account, await schedule(account, { media }))
  })

  test("that meets the limit on uploads holds back none of the account's other posts", async () => {
    const account = await connectAccount()
    proxy.always(faults.rateLimit(Date.now() + HOUR), { account, method: 'uploadBlob' })
    await waitingFor(project, await schedule(account, { media }), 'rate_limited')

    await expectPublishedOnce(project, account, await schedule(account))
  })

  test("that meets a limit at a quoted author's PDS holds back no account", async () => {
    const [author, account] = await Promise.all([connectAccount(), connectAccount()])
    const { post: quoted } = await client.createPost({ accountIds: [author.id], text: 'Quotable' })
    proxy.always(faults.rateLimit(Date.now() + HOUR, 'address'), { account: author, method: 'getRecord' })
    await waitingFor(project, await schedule(account, { quote: quoted.targets[0].uri }), 'rate_limited')

    await expectPublishedOnce(project, account, await schedule(account))
  })

  test('finds no post under a did:web that is no host', async () => {
    const account = await connectAccount()
    const quote = 'at://did:web:localhost%3A99999/app.bsky.feed.post/3jzfcijpj2z2a'

    const { post } = await client.createPost({ accountIds: [account.id], text: 'Quoting', quote })

    expect(post.targets).toMatchObject([{ status: 'failed', error: { code: 'reference_not_found' } }])
    expect(await account.posts()).toEqual([])
  })
})

test('a scheduled write uses a connection that was opened ahead, and does not wait for one that hangs', async () => {
  const account = await connectAccount()
  const health = { method: '/xrpc/_health' }
  const post = await schedule(account, { publishAt: inSeconds(5) })
  await expectPublishedOnce(project, account, post)
  const [write] = proxy.requests({ account, method: WRITES })
  const ahead = proxy.requests(health).filter(({ receivedAt }) => receivedAt > Date.parse(post.createdAt))
  expect(ahead.map(({ connection, status }) => [connection, status])).toContainEqual([write.connection, 200])

  const other = await connectAccount()
  proxy.always(faults.hang, health)
  await expectPublishedOnce(project, other, await schedule(other, { publishAt: inSeconds(3) }))
  expect(proxy.requests(health).at(-1)?.status).toBeUndefined()
})
