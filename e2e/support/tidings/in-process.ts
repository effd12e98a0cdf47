import { readConfig } from '@/lib/config'
import type { Context } from '@/lib/context'
import { startServer } from '@/lib/server/start-server'
import { createProject } from '@/lib/services/projects/create-with-key'
import type { Network } from '../network/network'
import { openProject, type TestProject } from './project'
import { type Settings, settingsFor } from './settings'
import { createStorage } from './storage'

/** The API and the worker, without pages, in the test's own process. */
export interface Tidings {
  url: string
  /** For what no API call can do, such as moving stored times. */
  ctx: Context
  /** Its environment, for running the `tidings` command against the same data. */
  env: Settings
  createProject(name?: string): Promise<TestProject>
  /** Stops it cleanly, and starts it again at the same address with these settings changed. */
  restart(changes?: Settings): Promise<void>
  /** Also deletes its data. */
  stop(): Promise<void>
}

export async function startTidings(network: Network, settings?: Settings): Promise<Tidings> {
  const storage = await createStorage()
  const env = await settingsFor(network, storage, { LOG_LEVEL: 'error', ...settings })
  let server = await startServer(readConfig(env), { pages: false })
  return {
    url: server.url,
    get ctx() {
      return server.ctx
    },
    env,
    createProject: async (name = 'Tests') =>
      openProject(server.url, await createProject(server.ctx, name), network),
    async restart(changes) {
      await server.stop()
      server = await startServer(readConfig(Object.assign(env, changes)), { pages: false })
    },
    async stop() {
      await server.stop()
      await storage.remove()
    },
  }
}
