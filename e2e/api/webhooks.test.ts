import { and, eq, gt, inArray } from 'drizzle-orm'
import { describe, expect, test } from 'vitest'
import { MAX_WEBHOOKS } from '@/lib/contract/webhooks'
import { DAY, fromNow } from '@/lib/core/durations'
import { deliveries, webhooks } from '@/lib/db/schema/webhooks'
import { tidyWebhooks } from '@/lib/services/webhooks/tidy'
import { CRON_SECRET, eventually, expectProblem, faults, inSeconds, setUp, WRITES } from '../support'
import { type Receiver, startReceiver, verified } from '../support/receiver'

const { tidings, proxy } = await setUp()
const { db } = tidings.ctx

/** A project of its own, with a webhook to a new receiver. */
async function hooked(answer?: Receiver['answer'], events?: string[]) {
  const project = await tidings.createProject()
  const receiver = await startReceiver(answer)
  const { id: webhookId, secret } = (await project.client.createWebhook({ url: receiver.url, events }))
    .webhook
  const log = async () => (await project.client.listDeliveries({ webhookId })).deliveries
  return {
    ...project,
    receiver,
    webhookId,
    secret,
    log,
    sendTest: async () => (await project.client.testWebhook({ webhookId })).delivery,
    newestOnceIt: (wanted: object) =>
      eventually(async () => {
        const [newest] = await log()
        expect(newest).toMatchObject(wanted)
        return newest
      }),
  }
}

describe.concurrent('events', () => {
  test('each target of a post is announced, signed, and a replay announces nothing', async () => {
    const { client, connectAccount, receiver, secret, projectId, log } = await hooked()
    const [good, bad] = await Promise.all([connectAccount(), connectAccount()])
    proxy.once(faults.respond(400, { error: 'InvalidRequest' }), { account: bad, method: WRITES })
    const input = { accountIds: [good.id, bad.id], text: 'Café 🎉', idempotencyKey: 'launch' }
    const { post } = await client.createPost(input)
    await client.createPost(input)
    await receiver.arrival(2)

    const events = receiver.arrivals
      .map((each) => verified(each, secret))
      .sort((a, b) => b.type.localeCompare(a.type))
    const about = { id: post.id, text: 'Café 🎉', idempotencyKey: 'launch' }
    expect(events).toMatchObject([
      {
        type: 'target.published',
        projectId,
        data: { post: about, target: post.targets[0], account: { handle: good.handle } },
      },
      { type: 'target.failed', projectId, data: { post: about, target: { error: { code: 'rejected' } } } },
    ])
    expect(await good.posts()).toMatchObject([{ cid: events[0].data.target.cid }])
    expect(await log()).toHaveLength(2)
  })

  test('a webhook gets only the events that it chose, and only those of its project', async () => {
    const [ours, theirs] = await Promise.all([hooked(undefined, ['post.cancelled']), hooked()])
    const post = { accountIds: [(await ours.connectAccount()).id], text: 'Soon' }
    await ours.client.createPost(post)
    const first = (await ours.client.createPost({ ...post, publishAt: inSeconds(600) })).post
    const moved = (await ours.client.movePost({ postId: first.id, publishAt: inSeconds(900) })).post

    expect(verified(await ours.receiver.arrival(1), ours.secret)).toMatchObject({
      type: 'post.cancelled',
      data: { post: { id: first.id, replacedBy: moved.id } },
    })
    expect(await ours.log()).toHaveLength(1)
    expect(await theirs.log()).toEqual([])
  })

  test('a revoked app password is announced', async () => {
    const { client, connectAccount, receiver, secret } = await hooked()
    const account = await connectAccount()
    await account.revokeAppPassword()
    await proxy.expireTokens(account)
    await client.createPost(
      { accountIds: [account.id], text: 'Locked out' },
      { headers: { Prefer: 'wait=1' } },
    )
    expect(verified(await receiver.arrival(1), secret)).toMatchObject({
      type: 'account.needs_reconnect',
      data: { account: { id: account.id, did: account.did } },
    })
  })

  test('a burst of events arrives whole, each once', async () => {
    const { client, connectAccount, receiver, secret } = await hooked()
    const account = await connectAccount()
    const rows = Array.from({ length: 250 }, (_, index) => `Post ${index},${inSeconds(3600)}`)
    const imported = await client.createImport({
      accountId: account.id,
      file: new Blob([`text,publishAt\n${rows.join('\n')}`]),
    })
    await client.undoImport({ importId: imported.import.id })
    await receiver.arrival(250)
    expect(new Set(receiver.arrivals.map((each) => verified(each, secret).data.post.id)).size).toBe(250)
    expect(receiver.arrivals).toHaveLength(250)
  })
})

describe.concurrent('delivery', () => {
  test('a failure is tried again within seconds, with the same id and body', async () => {
    const { receiver, secret, sendTest, newestOnceIt } = await hooked({ status: 500 })
    await sendTest()
    const first = await receiver.arrival(1)
    receiver.answer = { status: 200 }
    const second = await receiver.arrival(2)

    expect(verified(second, secret)).toEqual(verified(first, secret))
    expect(second.headers['webhook-id']).toBe(first.headers['webhook-id'])
    await newestOnceIt({
      status: 'delivered',
      nextAttemptAt: null,
      attempts: [{ responseStatus: 500 }, { error: null }],
    })
  })

  test('Retry-After is honoured, and a resend does not wait for it', async () => {
    const { client, webhookId, receiver, sendTest, newestOnceIt } = await hooked({
      status: 429,
      headers: { 'retry-after': '600' },
    })
    const { id: deliveryId } = await sendTest()
    const waiting = await newestOnceIt({ attempts: [{ responseStatus: 429 }] })
    expect(Date.parse(waiting.nextAttemptAt) - Date.parse(waiting.attempts[0].at)).toBeGreaterThanOrEqual(
      600_000,
    )

    receiver.answer = { status: 204 }
    await client.resendDelivery({ webhookId, deliveryId })
    await newestOnceIt({ status: 'delivered' })
  })

  test('the last failure ends it', async () => {
    const { receiver, sendTest, newestOnceIt } = await hooked({ status: 500 })
    const { id } = await sendTest()
    await newestOnceIt({ attempts: [{ responseStatus: 500 }] })
    await db.update(deliveries).set({ failures: 10 }).where(eq(deliveries.id, id))
    await receiver.close()
    const failed = await newestOnceIt({ status: 'failed', nextAttemptAt: null })
    expect(failed.attempts.at(-1)).toMatchObject({
      responseStatus: null,
      error: expect.stringContaining('127.0.0.1'),
    })
  })

  test('a redirect is not followed', async () => {
    const elsewhere = await startReceiver()
    const { sendTest, newestOnceIt } = await hooked({ status: 307, headers: { location: elsewhere.url } })
    await sendTest()
    await newestOnceIt({
      attempts: expect.arrayContaining([expect.objectContaining({ responseStatus: 307 })]),
    })
    expect(elsewhere.arrivals).toEqual([])
  })

  test('410 turns the webhook off until it is turned on again', async () => {
    const { client, webhookId, receiver, sendTest, newestOnceIt } = await hooked({ status: 410 })
    await sendTest()
    await newestOnceIt({ status: 'failed' })
    expect((await client.getWebhook({ webhookId })).webhook.enabled).toBe(false)
    await expect(sendTest()).rejects.toMatchObject({ status: 409 })

    receiver.answer = { status: 204 }
    await client.updateWebhook({ webhookId, enabled: true })
    await sendTest()
    await newestOnceIt({ status: 'delivered' })
  })

  test('a receiver that hangs holds up neither posts nor another receiver', async () => {
    const { client, connectAccount, receiver: dead, sendTest, log } = await hooked('never')
    const healthy = await startReceiver()
    await client.createWebhook({ url: healthy.url })
    const account = await connectAccount()
    await Promise.all(Array.from({ length: 30 }, sendTest))
    await dead.arrival(1)

    await client.createPost({ accountIds: [account.id], text: 'On time' })
    await healthy.arrival(1)

    expect(await account.posts()).toHaveLength(1)
    expect(
      (await log()).flatMap(({ attempts }) => attempts),
      'its first requests are still open',
    ).toEqual([])
    expect(dead.arrivals.length).toBeLessThanOrEqual(4)
    await dead.close()
  })

  test('a whole project of receivers that hang does not hold up another project', async () => {
    const [{ client }, dead, healthy] = [
      await tidings.createProject(),
      await startReceiver('never'),
      await hooked(),
    ]
    const hanging = await Promise.all(
      Array.from({ length: MAX_WEBHOOKS }, async () => ({
        webhookId: (await client.createWebhook({ url: dead.url })).webhook.id,
      })),
    )
    await Promise.all(hanging.map((webhook) => client.testWebhook(webhook)))
    await dead.arrival(MAX_WEBHOOKS)

    await healthy.sendTest()
    await healthy.receiver.arrival(1)

    const givenUp = and(
      inArray(
        deliveries.webhookId,
        hanging.map(({ webhookId }) => webhookId),
      ),
      gt(deliveries.failures, 0),
    )
    expect(await db.$count(deliveries, givenUp), 'their first requests are still open').toBe(0)
    await dead.close()
  })
})

describe.concurrent('management', () => {
  test('after a rotation both secrets verify, until the overlap ends', async () => {
    const { client, webhookId, receiver, secret, sendTest } = await hooked()
    const second = (await client.rotateWebhookSecret({ webhookId })).webhook.secret
    await sendTest()
    const during = await receiver.arrival(1)
    expect(verified(during, secret)).toEqual(verified(during, second))

    const third = (await client.rotateWebhookSecret({ webhookId, overlapHours: 0 })).webhook.secret
    await sendTest()
    const after = await receiver.arrival(2)
    expect(verified(after, third).type).toBe('webhook.test')
    for (const old of [secret, second]) expect(() => verified(after, old)).toThrow('No matching signature')
  })

  test('the secret is shown once, and stored sealed', async () => {
    const { client, webhookId, secret } = await hooked()
    const stored = await db.select().from(webhooks).where(eq(webhooks.id, webhookId))
    const seen = JSON.stringify([await client.listWebhooks(), await client.getWebhook({ webhookId }), stored])
    expect(seen).not.toContain(secret.replace('whsec_', ''))
  })

  test('bad input is refused with its cause, and nothing is stored', async () => {
    const { request, client } = await tidings.createProject()
    const { url, port } = await startReceiver()
    const refusals = [
      [{ url: 'not a url' }, 'full URL'],
      // The same receiver, by a spelling that TRUSTED_HOSTS does not list.
      [{ url: `https://[::ffff:127.0.0.1]:${port}` }, 'TRUSTED_HOSTS'],
      [{ url: `http://user:password@127.0.0.1:${port}` }, 'password'],
      [{ url, events: [] }, 'at least one'],
      [{ url, events: ['post.liked'] }, 'target.published'],
    ]
    for (const [json, cause] of refusals)
      expect((await expectProblem(request('/webhooks', { json }), 422)).detail).toContain(cause)
    expect((await client.listWebhooks()).webhooks).toEqual([])
  })

  test('parallel calls cannot pass the limit', async () => {
    const { client } = await tidings.createProject()
    const { url } = await startReceiver()
    await Promise.allSettled(Array.from({ length: MAX_WEBHOOKS + 5 }, () => client.createWebhook({ url })))
    expect((await client.listWebhooks()).webhooks).toHaveLength(MAX_WEBHOOKS)
    await expect(client.createWebhook({ url })).rejects.toMatchObject({ code: 'limit_reached' })
  })

  test('old deliveries are pruned, and a deleted webhook leaves nothing', async () => {
    const { client, webhookId, sendTest, newestOnceIt, log } = await hooked()
    const old = await sendTest()
    await newestOnceIt({ status: 'delivered' })
    const recent = await sendTest()
    await db
      .update(deliveries)
      .set({ createdAt: fromNow(-31 * DAY) })
      .where(eq(deliveries.id, old.id))
    await tidyWebhooks(tidings.ctx)
    expect(await log()).toMatchObject([{ id: recent.id }])

    await client.deleteWebhook({ webhookId })
    await expect(log()).rejects.toMatchObject({ status: 404 })
    await tidyWebhooks(tidings.ctx)
    expect(await db.$count(webhooks, eq(webhooks.id, webhookId))).toBe(0)
  })
})

test('with no worker, the scheduler route delivers', async () => {
  await tidings.restart({ WORKER: 'off' })
  const { client, connectAccount, receiver, secret } = await hooked()
  await client.createPost({ accountIds: [(await connectAccount()).id], text: 'By cron' })
  expect(receiver.arrivals).toEqual([])

  await fetch(`${tidings.url}/api/scheduler`, { headers: { authorization: `Bearer ${CRON_SECRET}` } })
  expect(receiver.arrivals.map((each) => verified(each, secret).type)).toEqual(['target.published'])
})
