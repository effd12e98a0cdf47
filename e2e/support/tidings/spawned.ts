import { eventually } from '../eventually'
import { LOOPBACK } from '../loopback'
import type { Network } from '../network/network'
import { type CommandResult, runCommand } from './command'
import { TidingsProcess } from './process'
import { openProject, type TestProject } from './project'
import { type Settings, settingsFor } from './settings'
import { createStorage, type Storage } from './storage'

/** The built product, pages included, in processes of its own. `npm run build` makes it. */
export interface SpawnedTidings {
  url: string
  env: Settings
  server: TidingsProcess
  /** Needs PostgreSQL. */
  addWorker(): Promise<TidingsProcess>
  /** Runs the `tidings` command against the same data. */
  run(...args: string[]): Promise<CommandResult>
  createProject(name?: string): Promise<TestProject>
  /** The link that it printed for making the owner's login. */
  setupLink(): Promise<string>
  /** Ends all its processes, and deletes its data unless the storage was given. */
  stop(): Promise<void>
}

export async function spawnTidings(
  network: Network,
  settings?: Settings,
  givenStorage?: Storage,
): Promise<SpawnedTidings> {
  const storage = givenStorage ?? (await createStorage())
  const env = await settingsFor(network, storage, settings)
  const url = `http://${LOOPBACK}:${env.PORT}`
  const server = await new TidingsProcess('serve', env).start()
  const processes = [server]
  return {
    url,
    env,
    server,
    addWorker() {
      const worker = new TidingsProcess('worker', { ...env, WORKER: 'on' })
      processes.push(worker)
      return worker.start()
    },
    run: (...args) => runCommand(args, env),
    async createProject(name = 'Tests') {
      const { exitCode, stdout, stderr } = await runCommand(['project', 'create', name], env)
      if (exitCode !== 0) throw new Error(stderr)
      return openProject(url, JSON.parse(stdout), network)
    },
    setupLink: () => eventually(() => server.output.match(/http\S+\/setup\S+/g)?.at(-1) ?? false),
    async stop() {
      await Promise.all(processes.map((each) => each.kill()))
      if (!givenStorage) await storage.remove()
    },
  }
}
