import { expect, test } from 'vitest'
import { expectProblem, faults, setUp, WRITES } from '../support'

const { client, request, connectAccount, settled, proxy } = await setUp()

async function failedPost() {
  const account = await connectAccount()
  proxy.once(faults.respond(400, { error: 'InvalidRecord' }), { account, method: WRITES })
  const { post } = await client.createPost({ accountIds: [account.id], text: 'Second time lucky' })
  return { account, postId: post.id }
}

test('a post that was retried cannot be moved as well', async () => {
  const { account, postId } = await failedPost()
  const retry = await client.retryPost({ postId })

  const problem = await expectProblem(request(`/posts/${postId}/move`, { json: {} }), 409)

  expect(problem.detail).toContain(retry.post.id)
  expect(await account.posts()).toHaveLength(1)
})

test('a retry that races a move leaves one post', async () => {
  const { account, postId } = await failedPost()

  const answers = await Promise.allSettled([client.retryPost({ postId }), client.movePost({ postId })])

  const won = answers.filter(({ status }) => status === 'fulfilled')
  expect(won).toHaveLength(1)
  await settled(won[0].value.post)
  expect(await account.posts()).toHaveLength(1)
})
