import { expect, test } from 'vitest'
import { expectProblem, expectPublishedOnce, faults, inSeconds, send, setUp, WRITES } from '../support'
import { callScheduler } from '../support/rival-worker'

const { project, client, connectAccount, schedule, proxy, tidings } = await setUp({ WORKER: 'off' })
const route = `${tidings.url}/api/scheduler`

test.for(['GET', 'POST'])('%s publishes what is due before it answers, and nothing else', async (method) => {
  const account = await connectAccount()
  const due = await schedule(account)
  await schedule(account, { publishAt: inSeconds(3600) })
  expect(proxy.requests({ account, method: WRITES })).toEqual([])

  const response = await callScheduler(tidings.url, method)

  expect(await response.json()).toMatchObject({ published: 1, failed: 0 })
  expect((await client.getPost({ postId: due.id })).post.status).toBe('published')
  await expectPublishedOnce(project, account, due)
})

test('overlapping calls publish each post once, through lost replies', async () => {
  const account = await connectAccount()
  proxy.always(faults.loseReply, { account, method: WRITES })
  for (let count = 0; count < 20; count++) await schedule(account)

  const answers = await Promise.all(
    Array.from({ length: 5 }, async () => (await callScheduler(tidings.url)).json()),
  )

  expect(answers.reduce((sum, { published }) => sum + published, 0)).toBe(20)
  expect(await account.posts()).toHaveLength(20)
})

test('publishing now needs no worker', async () => {
  const account = await connectAccount()

  await expectPublishedOnce(
    project,
    account,
    (await client.createPost({ accountIds: [account.id], text: 'Now' })).post,
  )
})

test('it takes its own secret and no other', async () => {
  await expectProblem(send(route), 401)
  await expectProblem(send(route, { headers: { authorization: 'Bearer wrong' } }), 401)
  await expectProblem(send(route, { headers: { authorization: `Bearer ${project.apiKey}` } }), 401)
})

test('with no secret set it is off', async () => {
  await tidings.restart({ CRON_SECRET: '' })

  for (const authorization of ['Bearer ', 'Bearer undefined']) {
    await expectProblem(send(route, { headers: { authorization } }), 404)
  }
})
