import { withCleanup } from '@/lib/async/cleanup'
import { readConfig } from '@/lib/config'
import { startServer } from '@/lib/server/start-server'
import { createProject } from '@/lib/services/projects/create-with-key'
import { type Network, startNetwork } from '../support/network/network'
import { createOwner } from '../support/tidings/owner'
import { type Credentials, openProject, type TestProject } from '../support/tidings/project'
import { type Settings, settingsFor } from '../support/tidings/settings'
import { type SpawnedTidings, spawnTidings } from '../support/tidings/spawned'
import { createStorage, type Storage } from '../support/tidings/storage'
import { type SampleAccounts, seed } from './seed'

export interface Demo {
  tidings: SpawnedTidings
  network: Network
  project: TestProject
  accounts: SampleAccounts
  /** Also deletes all its data. */
  stop(): Promise<void>
}

/** The built app beside a local PDS, with sample posts and the login `OWNER`. */
export function startDemo(settings?: Settings): Promise<Demo> {
  return withCleanup(async (defer, stop) => {
    const [network, storage] = await Promise.all([startNetwork(), createStorage(null)])
    defer(network.stop)
    defer(storage.remove)
    const { credentials, accounts } = await fill(network, storage)
    const tidings = await spawnTidings(network, settings, storage)
    defer(tidings.stop)
    await createOwner(await tidings.setupLink())
    return { tidings, network, accounts, project: openProject(tidings.url, credentials, network), stop }
  })
}

/** Backdating needs the database, so a server in this process does the seeding and then makes way. */
async function fill(
  network: Network,
  storage: Storage,
): Promise<{ credentials: Credentials; accounts: SampleAccounts }> {
  const env = await settingsFor(network, storage, { LOG_LEVEL: 'error' })
  const { url, ctx, stop } = await startServer(readConfig(env), { pages: false })
  try {
    const credentials = await createProject(ctx, 'Harbour Street')
    return { credentials, accounts: await seed(ctx, openProject(url, credentials, network), network) }
  } finally {
    await stop()
  }
}
