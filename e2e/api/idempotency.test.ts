import { eq } from 'drizzle-orm'
import { describe, expect, test } from 'vitest'
import { replyKey, targetKey } from '@/lib/bluesky/record-keys'
import { DAY } from '@/lib/core/durations'
import { replyKeys, targets } from '@/lib/db/schema/targets'
import {
  expectNeverPublished,
  expectProblem,
  expectPublishedOnce,
  inSeconds,
  rewind,
  setUp,
  sleepUntil,
  WRITES,
} from '../support'

const { project, client, request, connectAccount, schedule, proxy, tidings } = await setUp()
const shared = await connectAccount()
const later = { accountIds: [shared.id], text: 'Later', publishAt: '2090-01-01T00:00:00Z' }

async function idFor(fields: object, headers?: Record<string, string>) {
  return (await (await request('/posts', { json: { ...later, ...fields }, headers })).json()).post.id
}

describe.concurrent('the same key again', () => {
  test('answers 200 with the original, and publishes nothing', async () => {
    const account = await connectAccount()
    const json = { accountIds: [account.id], text: 'Once', idempotencyKey: 'once' }
    const { post } = await client.createPost(json)

    const response = await request('/posts', { json })

    expect(response.status).toBe(200)
    expect(response.headers.get('idempotent-replayed')).toBe('true')
    expect(await response.json()).toEqual({ post, replayed: true })
    await expectPublishedOnce(project, account, post)
    expect(proxy.requests({ account, method: WRITES })).toHaveLength(1)
  })

  test.for([
    { text: 'Other' },
    { publishAt: '2091-01-01T00:00:00Z' },
    { langs: ['de'] },
    { accountIds: ['acc_other'] },
  ])('with %o changed still gives the original, and says so', async (change) => {
    const input = { ...later, idempotencyKey: JSON.stringify(change) }
    const { post } = await client.createPost(input)

    expect(await client.createPost({ ...input, ...change })).toEqual({
      post,
      replayed: true,
      contentMismatch: true,
    })
  })

  test('is no mismatch when only the spelling of the request differs', async () => {
    const { post } = await client.createPost({ ...later, idempotencyKey: 'spelling' })
    const json = { publishAt: '2090-01-01T01:00:00+01:00', text: later.text, accountIds: later.accountIds }

    const response = await request('/posts', { json, headers: { 'idempotency-key': 'spelling' } })

    expect(await response.json()).toEqual({ post, replayed: true })
  })

  test('replays after its time has long passed', async () => {
    const input = {
      ...later,
      accountIds: [(await connectAccount()).id],
      publishAt: inSeconds(-297),
      idempotencyKey: 'past',
    }
    const { post } = await client.createPost(input)
    await sleepUntil(Date.parse(input.publishAt) + 301_000)

    await expectProblem(request('/posts', { json: { ...input, idempotencyKey: 'past-and-new' } }), 422)
    expect(await client.createPost(input)).toMatchObject({ replayed: true, post: { id: post.id } })
  })

  test('replays years later, after the account was disconnected', async () => {
    const account = await connectAccount()
    const input = { accountIds: [account.id], text: 'Gone', idempotencyKey: 'gone' }
    const { post } = await client.createPost(input)
    await client.disconnectAccount({ accountId: account.id })
    await rewind(tidings.ctx, post, 1000 * DAY)

    expect(await client.createPost(input)).toMatchObject({
      replayed: true,
      post: { id: post.id, status: 'published' },
    })
  })

  test('goes on giving a cancelled post', async () => {
    const account = await connectAccount()
    const input = { ...later, accountIds: [account.id], idempotencyKey: 'cancelled' }
    const { post } = await client.createPost(input)
    await client.cancelPost({ postId: post.id })

    const replay = await client.createPost({ ...input, publishAt: undefined })

    expect(replay.post).toMatchObject({ id: post.id, status: 'cancelled' })
    await expectNeverPublished(project, account, post, 'cancelled')
  })
})

describe.concurrent('a key', () => {
  test('may come in the header, bare or quoted, and the body wins', async () => {
    const original = await idFor({ idempotencyKey: 'header' })

    expect(await idFor({}, { 'idempotency-key': 'header' })).toBe(original)
    expect(await idFor({}, { 'idempotency-key': '"header"' })).toBe(original)
    expect(await idFor({ idempotencyKey: 'header' }, { 'idempotency-key': 'another' })).toBe(original)
    expect(await idFor({}, { 'idempotency-key': 'another' })).not.toBe(original)
  })

  test('is compared exactly', async () => {
    const keys = [
      'caf\u00e9',
      'cafe\u0301',
      'CAF\u00c9',
      'caf\u00e9 ',
      'caf_',
      'x',
      'x'.repeat(255),
      '🎉'.repeat(127),
    ]

    const posts = await Promise.all(
      keys.map((idempotencyKey) => schedule(shared, { ...later, idempotencyKey })),
    )

    expect(posts.map(({ idempotencyKey }) => idempotencyKey)).toEqual(keys)
    expect(new Set(posts.map(({ targets }) => targets[0]?.uri)).size).toBe(keys.length)
  })

  test('is not used up by a refused request', async () => {
    const json = { ...later, idempotencyKey: 'refused' }
    await expectProblem(request('/posts', { json: { ...json, text: 'a'.repeat(301) } }), 422)

    expect((await request('/posts', { json })).status).toBe(202)
  })

  test('belongs to its project, even on an account that two projects share', async () => {
    const account = await connectAccount()
    const other = await tidings.createProject()
    const input = { text: 'Shared', idempotencyKey: 'shared' }
    await client.createPost({ ...input, accountIds: [account.id] })

    const second = await other.client.createPost({
      ...input,
      accountIds: [(await other.connectAccount(account)).id],
    })

    expect(second.replayed).toBe(false)
    expect(await account.posts()).toHaveLength(2)
  })

  test('is optional, and without one each call is a new post', async () => {
    const account = await connectAccount()

    await client.createPost({ accountIds: [account.id], text: 'Again' })
    await client.createPost({ accountIds: [account.id], text: 'Again' })

    expect(await account.posts()).toHaveLength(2)
  })
})

test('a reply whose record key is taken gets the next, and the other parts keep theirs', async () => {
  const { db } = tidings.ctx
  const target = targetKey(project.projectId, 'clash', shared.did)
  const keyOf = (part, clashes) => replyKey(target, part, new Date(later.publishAt), clashes)
  await db.insert(replyKeys).values({ did: shared.did, recordKey: keyOf(1, 0) })

  const postId = await idFor({ idempotencyKey: 'clash', thread: [{ text: 'Two' }, { text: 'Three' }] })
  const [{ recordKeys }] = await db.select().from(targets).where(eq(targets.postId, postId))
  expect(recordKeys.slice(1)).toEqual([keyOf(1, 1), keyOf(2, 0)])
})
