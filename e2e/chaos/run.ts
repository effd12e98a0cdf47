import { withCleanup } from '@/lib/cleanup'
import type { Post } from '@/lib/client'
import { MINUTE, SECOND } from '@/lib/core/durations'
import { QUIET_PERIOD } from '@/lib/core/next-step'
import { eventually } from '../support/eventually'
import { startNetwork } from '../support/network/network'
import { startPostgres } from '../support/postgres'
import type { ConnectedAccount, TestProject } from '../support/tidings/project'
import { spawnTidings } from '../support/tidings/spawned'
import { createStorage } from '../support/tidings/storage'
import { unitsUsed } from '../support/usage'
import { type Claim, check, type Finding } from './check'
import { type Order, runErrands } from './clients'
import { seenAtPds } from './history'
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
    const [orders] = await Promise.all([
      runErrands(project, planErrands(options, accounts), tally),
      troubleNetwork(network, accounts, { seed: options.seed, until, tally }),
      troubleProcesses({ processes, servers }, options, tally),
    ])
    const calmFrom = Date.now()
    await calm(project)
    tally.set('seconds of calm until all had settled', Math.round((Date.now() - calmFrom) / SECOND))

    const posts = Map.groupBy(await allPosts(project), ({ idempotencyKey }) => idempotencyKey)
    for (const { status, error } of [...posts.values()].flat().flatMap(({ targets }) => targets)) {
      tally.add(`targets ${error?.code ?? status}`)
    }
    const findings: Finding[] = []
    for (const account of accounts) {
      const claims = orders
        .filter((order) => order.accounts.includes(account))
        .map((order) => claimOf(order, account, posts.get(order.name) ?? []))
      findings.push(
        ...check({
          claims,
          unitsUsed: await unitsUsed(project, account),
          ...(await seenAtPds(network, account)),
        }),
      )
    }
    for (const { name, postIds } of orders) {
      if ([...postIds].some((id) => id !== posts.get(name)?.[0]?.id)) {
        findings.push({
          breach: 'misreported',
          about: `${name} was answered with a post that is not listed under its key`,
        })
      }
    }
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

async function allPosts({ client }: TestProject): Promise<Post[]> {
  const posts: Post[] = []
  let cursor: string | undefined
  do {
    const page = await client.listPosts({ limit: 500, includeReplaced: true, cursor })
    posts.push(...page.posts)
    cursor = page.nextCursor ?? undefined
  } while (cursor)
  return posts
}

function claimOf(
  { texts, notBefore, fragile, postIds, withdrawn }: Order,
  account: ConnectedAccount,
  posts: Post[],
): Claim {
  return {
    texts,
    notBefore,
    owed: withdrawn || postIds.size === 0 ? 'nothing' : fragile ? 'the truth' : 'post',
    reports: posts.flatMap(({ targets }) => targets).filter(({ accountId }) => accountId === account.id),
  }
}
