import { expect, test } from 'vitest'
import { expectProblem, faults, inSeconds, unitsUsed, WRITES } from '../../support'
import { setUpContent } from './stage'

const { client, project, publish, request, connectAccount, schedule, proxy } = await setUpContent()
const author = await connectAccount()
const original = await publish(author, { text: 'Pass it on' })

const repostsOf = (account) => account.records('app.bsky.feed.repost')
const repost = async (account, url = original.uri) =>
  (await client.createRepost({ accountId: account.id, url })).repost

test.concurrent('both calls, repeated at once and however the URL is spelt, give one record and one unit', async () => {
  const account = await connectAccount()
  const { post, uri, ref } = await publish(account, { text: 'Once more' })
  const [target] = post.targets
  const spellings = [
    uri,
    target.url,
    `${target.url.replace(account.did, account.handle.toUpperCase())}?ref=share`,
  ]
  const answers = await Promise.all([
    ...[1, 2, 3].map(
      async () => (await client.repostTarget({ postId: post.id, targetId: target.id })).repost,
    ),
    ...spellings.map((url) => repost(account, url)),
  ])
  const [record, ...others] = await repostsOf(account)
  expect([record.value.subject, others]).toEqual([ref, []])
  expect(answers).toEqual(Array(6).fill({ accountId: account.id, uri: record.uri, subjectUri: uri }))

  await repost(account, uri)
  expect(await repostsOf(account)).toEqual([record])
  expect(await unitsUsed(project, account)).toBe(2)
})

test.concurrent('a lost reply gives one record, and a failed write none and no unit', async () => {
  const account = await connectAccount()
  proxy.once(faults.failBeforeCommit, { account, method: WRITES })
  await expectProblem(request('/reposts', { json: { accountId: account.id, url: original.uri } }), 502)
  expect(await unitsUsed(project, account)).toBe(0)

  proxy.once(faults.loseReply, { account, method: WRITES })
  await repost(account)
  expect(await repostsOf(account)).toMatchObject([{ value: { subject: original.ref } }])
  expect(await unitsUsed(project, account)).toBe(1)
})

test.concurrent('a repost that was undone in another app is made again, and not metered again', async () => {
  const account = await connectAccount()
  await account.agent.deleteRepost((await repost(account)).uri)
  await proxy.expireTokens(account)
  await repost(account)
  expect(await repostsOf(account)).toHaveLength(1)
  expect(await unitsUsed(project, account)).toBe(1)
})

test.concurrent('what is not on Bluesky cannot be reposted', async () => {
  const account = await connectAccount()
  const {
    id,
    targets: [target],
  } = await schedule(account, { publishAt: inSeconds(3600) })
  await expectProblem(request(`/posts/${id}/targets/${target.id}/repost`, { method: 'POST' }), 409)
  await expectProblem(
    request(`/posts/${original.post.id}/targets/${target.id}/repost`, { method: 'POST' }),
    404,
  )
  await expectProblem(request('/reposts', { json: { accountId: account.id, url: target.url } }), 422)
  expect(await repostsOf(account)).toEqual([])
  expect(await unitsUsed(project, account)).toBe(0)
})
