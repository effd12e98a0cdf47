import { expect, test } from 'vitest'
import { eventually, setUpSpawned } from '../support'
import { startReceiver, verified } from '../support/receiver'

// With no worker, a post is published by its request, and its event stays in the outbox.
const { client, connectAccount, tidings } = await setUpSpawned({ WORKER: 'off' })

test('an event survives a kill before it is passed on, and another in the middle of its delivery', async () => {
  const receiver = await startReceiver('never')
  const { id: webhookId, secret } = (await client.createWebhook({ url: receiver.url })).webhook
  const account = await connectAccount()
  const { post } = await client.createPost({ accountIds: [account.id], text: 'Tell them' })
  expect(post.status).toBe('published')

  await tidings.server.kill()
  expect(receiver.arrivals).toEqual([])
  await tidings.server.start({ WORKER: 'on' })
  const cutOff = await receiver.arrival(1)

  await tidings.server.kill()
  receiver.answer = { status: 204 }
  await tidings.server.start({ WORKER: 'on' })
  const repeated = await receiver.arrival(2)

  const [record] = await account.posts()
  expect(verified(repeated, secret)).toMatchObject({
    type: 'target.published',
    data: { post: { id: post.id }, target: { uri: record.uri, cid: record.cid } },
  })
  expect(repeated.headers['webhook-id']).toBe(cutOff.headers['webhook-id'])
  await eventually(async () =>
    expect((await client.listDeliveries({ webhookId })).deliveries).toMatchObject([{ status: 'delivered' }]),
  )
}, 120_000)
