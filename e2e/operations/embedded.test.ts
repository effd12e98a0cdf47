import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { eventually, expectProblem, inSeconds, setUpSpawned } from '../support'
import { makeScratchFolder, removeFolder } from '../support/scratch'
import { runCommand } from '../support/tidings/command'

const folder = makeScratchFolder('disk')
afterAll(() => removeFolder(folder))
const DISK_STATE = join(folder, 'state')
const setDisk = (state: 'working' | 'full' | 'failing') => writeFileSync(DISK_STATE, state)
setDisk('working')

const { client, request, connectAccount, tidings } = await setUpSpawned({
  DATABASE_URL: undefined,
  DISK_STATE,
  NODE_OPTIONS: `--import=${new URL('./failing-disk.js', import.meta.url)}`,
})
const account = await connectAccount()
const post = (text: string) => ({
  accountIds: [account.id],
  text,
  publishAt: inSeconds(3600),
  idempotencyKey: text,
})
const stored = async () => (await client.listPosts()).posts.map(({ text }) => text).sort()

test('a second process cannot open the folder', async () => {
  const second = await runCommand([], { ...tidings.env, PORT: '0' })

  expect(second).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('Another Tidings process') })
})

test('operator commands need the token from the data folder', async () => {
  const { url } = JSON.parse(readFileSync(join(tidings.env.DATA_DIR ?? '', 'operator.json'), 'utf8'))

  expect((await fetch(`${url}/createProject`, { method: 'POST', body: 'Uninvited' })).status).toBe(401)
})

test('a full disk refuses writes, still serves reads, and recovers by itself', async () => {
  await client.createPost(post('a: before'))
  setDisk('full')
  expect(await expectProblem(request('/posts', { json: post('b: refused at first') }), 507)).toMatchObject({
    code: 'storage_full',
  })
  expect(await stored()).toEqual(['a: before'])

  setDisk('working')
  expect(await client.createPost(post('b: refused at first'))).toMatchObject({ replayed: false })
})

test('a disk that fails mid-write stops the server, which loses nothing that it acknowledged', async () => {
  setDisk('failing')
  await expect(client.createPost(post('c: never acknowledged'))).rejects.toThrow()
  await eventually(() => !tidings.server.running && tidings.server.output.includes('cannot go on'))

  setDisk('working')
  await tidings.server.start()
  expect(await stored()).toEqual(['a: before', 'b: refused at first'])
})

test('kill -9 leaves no lock behind, and a server and commands that then start together take turns', async () => {
  await tidings.server.kill()

  const [first, , second] = await Promise.all([
    tidings.createProject('First'),
    tidings.server.start(),
    tidings.createProject('Second'),
  ])

  expect((await first.client.getProject()).project.name).toBe('First')
  expect((await second.client.getProject()).project.name).toBe('Second')
})
