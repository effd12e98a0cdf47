import { execFile, spawn } from 'node:child_process'
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { afterAll, expect, test } from 'vitest'
import { packageRoot } from '@/lib/package-root'
import { eventually, inSeconds } from '../support'
import { endProcess } from '../support/child'
import { freePort, LOOPBACK } from '../support/loopback'
import { asBlob, noisyImage, sampleFile } from '../support/media/samples'
import { sharedNetwork } from '../support/network/network'
import { expectPublishedOnce } from '../support/outcomes'
import { makeScratchFolder, removeFolder } from '../support/scratch'
import { openProject } from '../support/tidings/project'
import { workbook } from '../support/workbook'
import { watchMemory } from './memory'

const GIGABYTE_IN_KB = 1_000_000
const network = await sharedNetwork()
const scratch = makeScratchFolder('install')
afterAll(() => removeFolder(scratch))

async function run(cwd: string, program: string, ...args: string[]) {
  return (await promisify(execFile)(program, args, { cwd })).stdout.trim()
}

async function packedFile() {
  const printed = await run(packageRoot, 'npm', 'pack', '--silent', '--pack-destination', scratch)
  return join(scratch, printed.split('\n').at(-1) ?? '')
}

/** Of the files as they stand, committed or not. */
async function gitUrl() {
  const repository = join(scratch, 'repository')
  const files = await run(packageRoot, 'git', 'ls-files', '--cached', '--others', '--exclude-standard')
  for (const file of files.split('\n')) cpSync(join(packageRoot, file), join(repository, file))
  await run(repository, 'git', 'init')
  await run(repository, 'git', 'add', '.')
  await run(
    repository,
    'git',
    '-c',
    'user.name=Tidings',
    '-c',
    'user.email=tests@example.com',
    'commit',
    '-qm',
    'Snapshot',
  )
  return `git+file://${repository}`
}

test.for([
  ['tarball', packedFile],
  ['git', gitUrl],
] as const)(
  'installed from %s, it serves its pages and publishes a large photo within 1 GB',
  { timeout: 1_200_000 },
  async ([name, locate], { onTestFinished }) => {
    const folder = join(scratch, name)
    mkdirSync(folder)
    writeFileSync(join(folder, 'package.json'), '{}')
    await run(folder, 'npm', 'install', '--no-audit', await locate())

    const command = join(folder, 'node_modules/.bin/tidings')
    const PORT = String(await freePort())
    const url = `http://${LOOPBACK}:${PORT}`
    const options = {
      cwd: folder,
      env: {
        ...network.env,
        PATH: process.env.PATH,
        NODE_ENV: 'production' as const,
        PORT,
        DATA_DIR: 'data',
        LOG_LEVEL: 'error',
      },
    }
    const server = spawn(command, [], { ...options, stdio: ['ignore', 'ignore', 'inherit'] })
    onTestFinished(() => endProcess(server, 'SIGTERM'))
    const peakWithChildren = watchMemory(server.pid)
    await eventually(async () => (await fetch(`${url}/api/health`)).ok)

    const page = await (await fetch(`${url}/sign-in`)).text()
    const script = await fetch(url + page.match(/\/_next\/static\/[^"]+\.js/)?.[0])
    expect(script.headers.get('content-type')).toContain('javascript')
    expect((await fetch(`${url}/api/auth/csrf`)).status).toBe(200)

    const { stdout } = await promisify(execFile)(command, ['project', 'create', 'Installed'], options)
    const project = openProject(url, JSON.parse(stdout), network)
    const account = await project.connectAccount()
    const { media } = await project.client.uploadMedia({
      file: asBlob(await noisyImage(8000, 6000).jpeg().toBuffer()),
    })
    const { post } = await project.client.createPost({
      accountIds: [account.id],
      text: 'Installed',
      media: [{ id: media.id, alt: 'Noise' }],
      publishAt: inSeconds(1),
    })
    await expectPublishedOnce(project, account, post)

    // Each of these is read by a thread or process that has to find its own code.
    for (const sample of ['clip.mp4', 'sideways.heic'] as const) {
      expect(
        (await project.client.uploadMedia({ file: asBlob(sampleFile(sample)) })).media.width,
      ).toBeGreaterThan(0)
    }
    const file = asBlob(
      workbook({
        Posts: [
          ['text', 'publishAt'],
          ['From a sheet', inSeconds(3600)],
        ],
      }),
    )
    expect(await project.client.createImport({ file, accountId: [account.id] })).toMatchObject({
      rows: [{ text: 'From a sheet' }],
    })

    const peakMemory = /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, 'utf8'))?.[1]
    expect(Number(peakMemory)).toBeLessThan(GIGABYTE_IN_KB)
    // A child process fits the photo, so the whole must have been seen to take more than the server alone.
    expect(peakWithChildren()).toSatisfy((peak) => peak > Number(peakMemory) && peak < GIGABYTE_IN_KB)
    expect(await run(folder, 'node', '--print', "typeof require('tidings/client').createClient")).toBe(
      'function',
    )
  },
)
