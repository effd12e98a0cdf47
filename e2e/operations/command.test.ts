import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { eventually, faults, inSeconds, setUpSpawned, WRITES } from '../support'
import { startMailbox } from '../support/mailbox'
import { startReceiver, verified } from '../support/receiver'
import { runCommand } from '../support/tidings/command'

const OPERATOR = 'operator@example.com'
const mailbox = await startMailbox()
afterAll(mailbox.close)
const { client, apiKey, connectAccount, proxy, settled, tidings } = await setUpSpawned({
  LOG_LEVEL: 'debug',
  SMTP_URL: mailbox.url,
  ALERT_EMAIL: OPERATOR,
})
const { server } = tidings
const account = await connectAccount()
const NEW_KEY = { SECRET_KEY: 'the key that replaces a lost one' }
const failsWith = (message: string) => ({ exitCode: 1, stderr: expect.stringContaining(message) })

// An alert waits for a lull, which passes while the other tests run.
proxy.once(faults.respond(400, { error: 'InvalidRequest' }), { account, method: WRITES })
await client.createPost({ accountIds: [account.id], text: 'Refused' })

test('logs are JSON lines that name requests and posts, and hold no secret', async () => {
  const { post } = await client.createPost({ accountIds: [account.id], text: 'Logged' })

  await eventually(() => {
    const entries = server.output.match(/^\{.*/gm)?.map((line) => JSON.parse(line))
    expect(entries).toContainEqual(expect.objectContaining({ postId: post.id, status: 'published' }))
    expect(entries).toContainEqual(expect.objectContaining({ requestId: expect.any(String), status: 201 }))
  })
  expect(server.output.match(/^[^{\n].*/gm)).toEqual([
    expect.stringContaining('Tidings is running'),
    expect.stringContaining('/setup'),
  ])
  for (const secret of [apiKey, account.appPassword, tidings.env.SECRET_KEY, 'eyJ'])
    expect(server.output).not.toContain(secret)
})

test('operator commands explain what is wrong', async () => {
  expect(await tidings.run('user', 'reset-password', 'nobody@example.com')).toMatchObject(
    failsWith('Nobody signs in as'),
  )
  expect(await tidings.run('backup', join(tidings.env.DATA_DIR ?? '', 'missing/file'))).toMatchObject(
    failsWith('There is no folder'),
  )
  expect(await tidings.run('reset-secret-key', '--force')).toMatchObject(failsWith('Stop it'))
  expect(await tidings.run('serve')).toMatchObject(failsWith('is in use'))
  expect(await tidings.run('sreve')).toMatchObject(failsWith('Did you mean serve?'))
})

test('SIGTERM lets a publish in flight finish and answer', async () => {
  const before = proxy.requests({ account, method: WRITES }).length
  proxy.once(faults.delay(1000), { account, method: WRITES })
  const publishing = client.createPost({ accountIds: [account.id], text: 'In flight' })
  await eventually(() => proxy.requests({ account, method: WRITES }).length > before, { intervalMs: 10 })

  expect(await server.terminate()).toBe(0)
  expect((await publishing).post.status).toBe('published')
})

test('a wrong or missing SECRET_KEY stops the start, and damages nothing', async () => {
  for (const SECRET_KEY of ['the key of another server', undefined]) {
    expect(await runCommand([], { ...tidings.env, SECRET_KEY })).toMatchObject(
      failsWith('SECRET_KEY is wrong or missing'),
    )
  }
  expect(await tidings.run('reset-secret-key', '--force')).toMatchObject(failsWith('is the right one'))
  expect(await runCommand(['reset-secret-key'], { ...tidings.env, ...NEW_KEY })).toMatchObject(
    failsWith('Add --force'),
  )

  await server.start()
  const { post } = await client.createPost({ accountIds: [account.id], text: 'Still connected' })
  expect(post.status).toBe('published')
})

test('the built product sends an alert by email', async () => {
  await eventually(() => expect(mailbox.mailTo(OPERATOR)[0]?.body).toContain('Refused'))
})

test('after a lost key is reset, a waiting post goes out once its account is reconnected', async () => {
  const receiver = await startReceiver()
  const { webhook } = await client.createWebhook({ url: receiver.url, events: ['target.published'] })
  const { post } = await client.createPost({
    accountIds: [account.id],
    text: 'Kept',
    publishAt: inSeconds(3600),
  })
  await server.terminate()

  expect(await runCommand(['reset-secret-key', '--force'], { ...tidings.env, ...NEW_KEY })).toMatchObject({
    exitCode: 0,
  })
  await server.start(NEW_KEY)

  expect((await client.listAccounts()).accounts).toMatchObject([{ status: 'needs_reconnect' }])
  const { secret } = (await client.rotateWebhookSecret({ webhookId: webhook.id })).webhook
  const due = await client.movePost({ postId: post.id, publishAt: inSeconds(0) })
  await client.addAccount({ identifier: account.handle, password: account.appPassword })
  await settled(due.post)
  expect((await account.posts()).filter(({ value }) => value.text === 'Kept')).toHaveLength(1)
  const announced = await eventually(
    () => receiver.arrivals.find(({ body }) => body.includes('Kept')) ?? false,
  )
  expect(verified(announced, secret).type).toBe('target.published')
})
