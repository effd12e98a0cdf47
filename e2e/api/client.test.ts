import { execFile } from 'node:child_process'
import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'
import { createClient } from '@/lib/client'
import { packageRoot } from '@/lib/package-root'
import { inSeconds, setUp } from '../support'
import { setUpReader } from '../support/examples'
import { startFlakyGateway } from '../support/flaky-gateway'

const { tidings, apiKey, client, connectAccount } = await setUp()
const { folder: cwd } = await setUpReader()

test.concurrent('two lost answers give one post, though the caller gave no key', async () => {
  const account = await connectAccount()
  const flaky = createClient({ baseUrl: (await startFlakyGateway(tidings.url, 2)).url, apiKey })
  const input = { accountIds: [account.id], text: 'Through the fog' }

  expect(await flaky.createPost(input)).toMatchObject({ replayed: true, post: { status: 'published' } })
  expect(await account.posts()).toHaveLength(1)

  await flaky.createPost(input)
  expect(await account.posts(), 'a new call is a new post').toHaveLength(2)
})

test.concurrent('it waits until a scheduled post has gone out', async () => {
  const account = await connectAccount()
  const { post } = await client.createPost({
    accountIds: [account.id],
    text: 'Shortly',
    publishAt: inSeconds(2),
  })
  const settled = await client.waitForPost({ postId: post.id })
  expect(await account.posts()).toMatchObject([{ cid: settled.post.targets[0].cid }])
})

test.concurrent('waiting can be given up, which leaves the post as it is', async () => {
  const account = await connectAccount()
  const { post } = await client.createPost({
    accountIds: [account.id],
    text: 'Later',
    publishAt: inSeconds(600),
  })
  const waiting = client.waitForPost({ postId: post.id }, { signal: AbortSignal.timeout(300) })
  await expect(waiting).rejects.toMatchObject({ name: 'TimeoutError' })
  expect((await client.getPost({ postId: post.id })).post.status).toBe('scheduled')
})

test.concurrent('the built tidings/client holds no server code', async () => {
  const bundle = await readFile(join(packageRoot, 'dist/client/index.js'), 'utf8')
  const sources = [...bundle.matchAll(/^\/\/ (\S+\.\w+)$/gm)].map(([, path]) => path)
  const imports = [...bundle.matchAll(/(?:from |import\(|require\()"([^"]+)"/g)].map(([, name]) => name)
  expect(sources).toContain('lib/client/client.ts')
  const belongs = /^(lib\/(client|contract|core)|node_modules\/(@atproto\/syntax|iso-datestring-validator))\//
  expect(sources.filter((path) => !belongs.test(path))).toEqual([])
  expect(new Set(imports)).toEqual(new Set(['zod']))
})

test.concurrent('its types work from outside the project', async () => {
  await writeFile(
    join(cwd, 'typed.mts'),
    `import { createClient, type WebhookEvent } from 'tidings/client'
    const client = createClient({ baseUrl: '' })
    const { post } = await client.createPost({ accountIds: ['acc_1'], text: 'Hello' })
    export const status: 'pending' | 'published' | 'failed' = post.targets[0].status
    // @ts-expect-error
    await client.createPost({ accountIds: ['acc_1'], publish_at: 'now' })
    // @ts-expect-error
    export const type: WebhookEvent['type'] = 'post.liked'`,
  )
  const options = ['--noEmit', '--strict', '--skipLibCheck', '--module', 'nodenext', '--target', 'es2024']
  const checked = promisify(execFile)(join(packageRoot, 'node_modules/.bin/tsc'), [...options, 'typed.mts'], {
    cwd,
  })
  expect((await checked.catch((error) => error)).stdout).toBe('')
})
