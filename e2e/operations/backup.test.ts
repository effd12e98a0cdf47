import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { afterAll, describe, expect, onTestFinished, test } from 'vitest'
import { readConfig } from '@/lib/config'
import { startServer } from '@/lib/server/start-server'
import { inSeconds, setUp, WRITES } from '../support'
import { asBlob, plainImage } from '../support/media/samples'
import { expectPublishedOnce } from '../support/outcomes'
import { makeScratchFolder, removeFolder } from '../support/scratch'
import { runCommand } from '../support/tidings/command'
import { openProject } from '../support/tidings/project'
import type { Settings } from '../support/tidings/settings'
import { createStorage } from '../support/tidings/storage'

const folder = makeScratchFolder('backups')
afterAll(() => removeFolder(folder))

// The source is always embedded, with a generated key. In .ci/run the destination is PostgreSQL.
const sourceDir = join(folder, 'source')
const source = await setUp({
  WORKER: 'off',
  DATA_DIR: sourceDir,
  DATABASE_URL: undefined,
  SECRET_KEY: undefined,
})
const { client, network, proxy, tidings } = source

const [sent, unsent, later] = [
  await source.connectAccount(),
  await source.connectAccount(),
  await source.connectAccount(),
]
const { media } = await client.uploadMedia({ file: asBlob(await plainImage().jpeg().toBuffer()) })
const schedule = async (account: { id: string }, seconds: number, more = {}) =>
  (
    await client.createPost({
      accountIds: [account.id],
      text: 'Fresh "rye", 7\\7 🍞\n(£4)',
      publishAt: inSeconds(seconds),
      ...more,
    })
  ).post
const sentPost = await schedule(sent, 0)
const unsentPost = await schedule(unsent, 0)
const laterPost = await schedule(later, 86_400, {
  media: [{ id: media.id, alt: 'A loaf' }],
  idempotencyKey: 'later',
})

await tidings.ctx.files.put('foreign.txt', Buffer.from('Not ours'), 8)

const file = join(folder, 'tidings.tar.gz')
const backup = await runCommand(['backup', file], tidings.env)

// What the backup cannot know.
await client.cancelPost({ postId: unsentPost.id })
await tidings.restart({ WORKER: 'on' })
await source.settled(sentPost)

async function newMachine(changes?: Settings) {
  const storage = await createStorage()
  onTestFinished(storage.remove)
  return {
    ...network.env,
    DATABASE_URL: undefined,
    ...storage.env,
    SECRET_KEY: undefined,
    PORT: '0',
    LOG_LEVEL: 'error',
    ...changes,
  }
}

async function start(env: Settings) {
  const server = await startServer(readConfig(env), { pages: false })
  onTestFinished(server.stop)
  return { ...server, ...openProject(server.url, source, network) }
}

test('a backup of a running server is private, holds no clear credentials or foreign files, and leaves no copy behind', () => {
  expect(backup).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining('holds the generated secret key'),
  })
  expect(statSync(file).mode & 0o777).toBe(0o600)
  const contents = gunzipSync(readFileSync(file)).toString('latin1')
  expect(contents).toContain(`media/${media.id}`)
  expect(contents).not.toMatch(/refreshJwt|foreign\.txt/)
  expect(readdirSync(sourceDir).filter((name) => name.includes('copy'))).toEqual([])
})

test('a restore on a new machine brings everything back, and sends nothing twice or unasked', async () => {
  const env = await newMachine()
  expect(await runCommand(['restore', file], env)).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining('paused'),
  })
  const restored = await start(env)

  await expectPublishedOnce(restored, sent, sentPost)
  expect(proxy.requests({ account: sent, method: WRITES })).toHaveLength(1)
  expect((await restored.client.getProject()).project.pausedAt).not.toBeNull()
  expect(await restored.client.resumeProject()).toMatchObject({ heldPosts: 1 })
  expect(await unsent.posts()).toEqual([])

  expect((await restored.client.getPost({ postId: laterPost.id })).post).toEqual(laterPost)
  const { post } = await restored.client.createPost({
    accountIds: [later.id],
    text: 'Back',
    media: [{ id: media.id, alt: 'A loaf' }],
  })
  expect(post.status).toBe('published')
  expect(await later.posts()).toMatchObject([{ value: { embed: { images: [{ alt: 'A loaf' }] } } }])

  const whileRunning = await runCommand(['restore', file, '--force'], env)
  expect(whileRunning).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('Stop it') })

  // Round again, over data and from whichever database this is.
  const second = join(folder, 'second.tar.gz')
  expect(await runCommand(['backup', second], env)).toMatchObject({ exitCode: 0 })
  await restored.client.cancelPost({ postId: laterPost.id })
  await restored.stop()
  expect(await runCommand(['restore', second], env)).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('--force'),
  })
  expect(await runCommand(['restore', second, '--force'], env)).toMatchObject({ exitCode: 0 })
  const again = await start(env)
  expect((await again.client.getPost({ postId: laterPost.id })).post.status).toBe('scheduled')
  expect((await again.client.getPost({ postId: post.id })).post.status).toBe('published')
}, 180_000)

test('a backup whose key is lost can be restored without its credentials', async () => {
  const env = await newMachine({ SECRET_KEY: 'the key that replaces a lost one' })
  expect(await runCommand(['restore', file, '--reset-secret-key'], env)).toMatchObject({ exitCode: 0 })
  const { client } = await start(env)

  expect((await client.getPost({ postId: sentPost.id })).post.status).toBe('published')
  expect((await client.getPost({ postId: laterPost.id })).post.status).toBe('scheduled')
  expect((await client.getAccount({ accountId: later.id })).account.status).toBe('needs_reconnect')
})

describe('a restore is refused before it opens the database', () => {
  const bytes = readFileSync(file)
  const altered = Buffer.from(bytes).fill(0, bytes.length - 8, bytes.length - 4)

  test.for([
    ['a file cut short', bytes.subarray(0, -100), {}, 'is damaged'],
    ['a file that fails its checksum', altered, {}, 'is damaged'],
    ['some other file', 'text,publishAt', {}, 'not a Tidings backup'],
    ['another SECRET_KEY', bytes, { SECRET_KEY: 'the key of another server' }, 'SECRET_KEY is wrong'],
  ] as const)('for %s', async ([name, content, settings, message]) => {
    const path = join(folder, name)
    writeFileSync(path, content)
    const DATA_DIR = join(folder, 'untouched')

    const result = await runCommand(['restore', path], { ...network.env, DATA_DIR, ...settings })

    expect(result).toMatchObject({ exitCode: 1, stderr: expect.stringContaining(message) })
    expect(readdirSync(DATA_DIR)).toEqual(['secret-key'])
  })
})
