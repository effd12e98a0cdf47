import { afterAll } from 'vitest'
import { type Network, sharedNetwork } from './network/network'
import type { FaultProxy } from './network/proxy'
import { startTidings, type Tidings } from './tidings/in-process'
import type { TestProject } from './tidings/project'
import type { Settings } from './tidings/settings'
import { type SpawnedTidings, spawnTidings } from './tidings/spawned'

interface Stage<Server> extends TestProject {
  network: Network
  proxy: FaultProxy
  tidings: Server
  project: TestProject
}

/** For the top of a test file: a Tidings of its own with one project, stopped after the file's last test. */
export function setUp(settings?: Settings): Promise<Stage<Tidings>> {
  return stage((network) => startTidings(network, settings))
}

/** The same with the built product in its own process, for tests that kill it or need its pages. */
export function setUpSpawned(settings?: Settings): Promise<Stage<SpawnedTidings>> {
  return stage((network) => spawnTidings(network, settings))
}

async function stage<Server extends Tidings | SpawnedTidings>(
  start: (network: Network) => Promise<Server>,
): Promise<Stage<Server>> {
  const network = await sharedNetwork()
  const tidings = await start(network)
  afterAll(async () => {
    network.proxy.reset()
    await tidings.stop()
  })
  const project = await tidings.createProject()
  return { ...project, project, network, proxy: network.proxy, tidings }
}
