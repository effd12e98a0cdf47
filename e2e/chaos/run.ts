import { withCleanup } from '@/lib/async/cleanup'
import { MINUTE, SECOND } from '@/lib/core/durations'
import { QUIET_PERIOD } from '@/lib/core/next-step'
import { eventually } from '../support/eventually'
import { startNetwork } from '../support/network/network'
import { startPostgres } from '../support/postgres'
import type { TestProject } from '../support/tidings/project'
import { spawnTidings } from '../support/tidings/spawned'
import { createStorage } from '../support/tidings/storage'
import { audit } from './audit'
import type { Finding } from './check'
import { runErrands } from './clients'
import { troubleNetwork } from './network-faults'
import { accountsNeeded, type ChaosOptions, planErrands } from './plan'
import { troubleProcesses } from './process-faults'
import type { Tally } from './tally'

export interface Outcome {
  findings: Finding[]
  /** All that the processes of Tidings printed. */
  log: string
}

/** Drives the built product through faults and then a calm, and checks its history against the PDS. */
export function runChaos(options: ChaosOptions, tally: Tally): Promise<Outcome> {
  return withCleanup(async (defer, stopAll) => {
    const network = await startNetwork()
    defer(network.stop)
    const postgres = options.database === 'postgres' ? await startPostgres() : undefined
    if (postgres) defer(postgres.stop)
    const storage = await createStorage(postgres?.url ?? null)
    defer(storage.remove)
    const settings = { API_RATE_LIMIT: '0', WORKER: options.workers > 0 ? 'off' : 'on' }
    const tidings = await spawnTidings(network, settings, storage)
    defer(tidings.stop)
    const processes = [
      tidings.server,
      ...(await Promise.all(Array.from({ length: options.workers }, tidings.addWorker))),
    ]
    const project = await tidings.createProject()
    const accounts = await Promise.all(
      Array.from({ length: accountsNeeded(options) }, () => project.connectAccount()),
    )

    const until = Date.now() + options.seconds * SECOND
    const servers = { 'PDS restarted': network.pds, 'database restarted': postgres }
    const alongside = Promise.all([
      runErrands(project, planErrands(options, accounts), tally),
      troubleProcesses({ processes, servers }, options, tally),
    ])
    const [[orders]] = await Promise.all([
      alongside,
      troubleNetwork(network, accounts, { seed: options.seed, until, alongside, tally }),
    ])
    const calmFrom = Date.now()
    await calm(project)
    tally.set('seconds of calm until all had settled', Math.round((Date.now() - calmFrom) / SECOND))

    const findings = await audit({ project, network, accounts, orders }, tally)
    await stopAll()
    return { findings, log: processes.map(({ output }) => output).join('') }
  })
}

/** Waits for every post to settle. One that does not is left for the checker to count. */
async function calm({ client }: TestProject): Promise<void> {
  await eventually(
    async () =>
      (await client.listPosts({ status: ['scheduled', 'publishing'], limit: 1 })).posts.length === 0,
    { timeoutMs: QUIET_PERIOD + MINUTE, intervalMs: SECOND },
  ).catch(() => {})
}
