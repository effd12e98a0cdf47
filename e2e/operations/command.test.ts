import { join } from 'node:path'
import { expect, test } from 'vitest'
import { eventually, faults, setUpSpawned, WRITES } from '../support'
import { runCommand } from '../support/tidings/command'

const { client, apiKey, connectAccount, proxy, tidings } = await setUpSpawned({ LOG_LEVEL: 'debug' })
const { server } = tidings
const account = await connectAccount()
const failsWith = (message: string) => ({ exitCode: 1, stderr: expect.stringContaining(message) })

test('logs are JSON lines that name requests and posts, and hold no secret', async () => {
  const { post } = await client.createPost({ accountIds: [account.id], text: 'Logged' })

  await eventually(() => {
    const entries = server.output.match(/^\{.*/gm)?.map((line) => JSON.parse(line))
    expect(entries).toContainEqual(expect.objectContaining({ postId: post.id, status: 'published' }))
    expect(entries).toContainEqual(expect.objectContaining({ requestId: expect.any(String), status: 201 }))
  })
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

  await server.start()
  const { post } = await client.createPost({ accountIds: [account.id], text: 'Still connected' })
  expect(post.status).toBe('published')
})
