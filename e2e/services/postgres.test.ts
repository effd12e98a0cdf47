import { afterAll, expect, test } from 'vitest'
import { eventually, inSeconds } from '../support'
import { sharedNetwork } from '../support/network/network'
import { expectPublishedOnce } from '../support/outcomes'
import { startPostgres } from '../support/postgres'
import { runCommand } from '../support/tidings/command'
import { TidingsProcess } from '../support/tidings/process'
import { openProject } from '../support/tidings/project'
import { spawnTidings } from '../support/tidings/spawned'
import { createStorage } from '../support/tidings/storage'

const network = await sharedNetwork()
const postgres = await startPostgres()
afterAll(postgres.stop)

test('processes that start together on an empty database all come up', async ({ onTestFinished }) => {
  const storage = await createStorage(postgres.url)
  onTestFinished(storage.remove)
  const workers = Array.from(
    { length: 4 },
    () => new TidingsProcess('worker', { ...network.env, ...storage.env }),
  )

  await Promise.all(workers.map((worker) => worker.start()))

  expect(await Promise.all(workers.map((worker) => worker.terminate()))).toEqual([0, 0, 0, 0])
  for (const { output } of workers) expect(output).not.toContain('"level":"error"')
})

test('two web processes that are sent one key at once make one post', async ({ onTestFinished }) => {
  const storage = await createStorage(postgres.url)
  onTestFinished(storage.remove)
  const servers = await Promise.all([1, 2].map(() => spawnTidings(network, {}, storage)))
  for (const { stop } of servers) onTestFinished(stop)
  const project = await servers[0].createProject()
  const account = await project.connectAccount()
  const clients = servers.map(({ url }) => openProject(url, project, network).client)

  const input = { accountIds: [account.id], text: 'From either', idempotencyKey: 'shared' }
  const answers = await Promise.all(Array.from({ length: 20 }, (_, n) => clients[n % 2].createPost(input)))

  expect(answers.filter(({ replayed }) => !replayed)).toHaveLength(1)
  await expectPublishedOnce(project, account, answers[0].post)
})

test('a database that goes away fails the health check, and is used again once it is back', async ({
  onTestFinished,
}) => {
  const tidings = await spawnTidings(network, {}, await createStorage(postgres.url))
  onTestFinished(tidings.stop)
  const project = await tidings.createProject()
  const account = await project.connectAccount()
  const { post } = await project.client.createPost({
    accountIds: [account.id],
    text: 'Across a restart',
    publishAt: inSeconds(3),
  })

  await postgres.restart(async () => {
    const response = await fetch(`${tidings.url}/api/health`)
    expect([response.status, (await response.json()).database]).toEqual([503, 'down'])
  })

  await eventually(async () => (await fetch(`${tidings.url}/api/health`)).ok)
  await expectPublishedOnce(project, account, post)
})

test('a database that does not exist is named, and its password is not', async ({ onTestFinished }) => {
  const storage = await createStorage(postgres.url)
  onTestFinished(storage.remove)
  const url = Object.assign(new URL(postgres.url), { pathname: 'absent', password: 'hunter2' })

  const { exitCode, stderr } = await runCommand(['worker'], {
    ...network.env,
    ...storage.env,
    DATABASE_URL: url.href,
  })

  expect([exitCode, stderr]).toEqual([1, expect.stringContaining('database "absent" does not exist')])
  expect(stderr).not.toContain('hunter2')
})
