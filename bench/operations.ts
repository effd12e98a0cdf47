import { setTimeout as sleep } from 'node:timers/promises'
import { sql } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import { buildWorld, type World } from '../e2e/api/every-route/world'
import { startTidings } from '../e2e/support/tidings/in-process'
import { everyCall, readToEnd } from './harness/every-call'
import { fillProject } from './harness/fill-project'
import { type Job, job, reportGrowth, slowestFirst, type Times, timeJobs } from './harness/growth'
import { heavyJobs } from './harness/heavy-jobs'
import { percentile, sample, timed } from './harness/measure'
import { type ProjectSize, projectSizes } from './harness/project-sizes'
import type { Topic } from './harness/topic'

const PROBE_EVERY_MS = 5
const HOLDS_SHOWN = 10

interface Timings {
  health: number
  calls: Times
  heavy: Times
  /** The longest that a due post would have waited during each. */
  holds: Times
}

export const topic: Topic = {
  title: 'Every API call, in a small project and in a large one',
  async run(bench) {
    const { network, size, report } = bench
    const sizes = projectSizes(bench)
    const { env } = await bench.createStorage()
    // In this process, so that the project can grow under a server that has already prepared its statements.
    const tidings = await startTidings(network, { ...env, API_RATE_LIMIT: '0', WORKER: 'off' })
    try {
      const project = await tidings.createProject()
      const world = await buildWorld({ ...project, project, network, proxy: network.proxy, tidings })
      const small = await fillAndTime(world, sizes.small, size(10, 1))
      const large = await fillAndTime(world, sizes.large, size(5, 1))

      report({ name: 'The health call', value: large.health, unit: 'ms' })
      reportGrowth(bench, 'Call', small.calls, large.calls)
      reportGrowth(bench, 'Heavy', small.heavy, large.heavy)
      for (const [name, value] of slowestFirst(large.holds).slice(0, HOLDS_SHOWN))
        report({ name: `A due post waits during: ${name}`, value, unit: 'ms', atMost: 50 })
    } finally {
      await tidings.stop()
    }
  },
}

async function fillAndTime(world: World, size: ProjectSize, rounds: number): Promise<Timings> {
  const { client, projectId, account, tidings } = world
  const filled = await fillProject(tidings.ctx, { projectId, accountId: account.id }, size)

  const waits = new Map<string, number[]>()
  const time = (jobs: Record<string, Job>, count: number): Promise<Times> =>
    timeJobs(jobs, count, async (work, name) => {
      const working = timed(work)
      waits.set(name, [...(waits.get(name) ?? []), await longestWait(tidings.ctx, working)])
      return working
    })

  const health = await sample(200, () => fetch(`${tidings.url}/api/health`).then(readToEnd))
  const calls = await time(everyCall(world), rounds)
  const heavy = await time(heavyJobs(world, filled, size), rounds)
  const disconnect = job(() => client.disconnectAccount({ accountId: filled.queuedAccountId }))
  const last = await time({ 'Disconnect an account with a full queue': disconnect }, 1)
  const holds = new Map([...waits].map(([name, samples]) => [name, percentile(samples, 50)]))
  return { health: percentile(health, 50), calls, heavy: new Map([...heavy, ...last]), holds }
}

/** A due post needs a timer and then the database. This is the longest that the two took while work went on. */
async function longestWait({ db }: Context, working: Promise<unknown>): Promise<number> {
  let longest = 0
  let done = false
  async function probe(): Promise<void> {
    while (!done) {
      const took = await timed(() => sleep(PROBE_EVERY_MS).then(() => db.execute(sql`select`)))
      longest = Math.max(longest, took - PROBE_EVERY_MS)
    }
  }
  await Promise.all([
    probe(),
    working.finally(() => {
      done = true
    }),
  ])
  return longest
}
