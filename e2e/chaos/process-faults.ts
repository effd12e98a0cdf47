import { setTimeout as sleep } from 'node:timers/promises'
import { SECOND } from '@/lib/core/durations'
import { CLAIM_LIFETIME } from '@/lib/core/next-step'
import { eventually, sleepUntil } from '../support/eventually'
import type { TidingsProcess } from '../support/tidings/process'
import type { ChaosOptions } from './plan'
import { type Random, seededRandom } from './random'
import type { Tally } from './tally'

export const CRASHED = 'process ended by itself'

const KILLS_PER_PAUSE = 5
const KILLS_PER_RESTART = 20
const LONGEST_RESPITE = 8 * SECOND

interface Victims {
  processes: TidingsProcess[]
  /** The PDS and any database server, by the name of the fault. */
  servers: Record<string, { restart(): Promise<void> } | undefined>
}

/** Kills and pauses Tidings, and restarts the servers that it depends on. All are running when it resolves. */
export async function troubleProcesses(
  { processes, servers }: Victims,
  options: ChaosOptions,
  tally: Tally,
): Promise<void> {
  const start = Date.now()
  const span = options.seconds * SECOND

  /** One blow in each equal stretch of the run. A victim that is slow to come back gets all of its blows still. */
  async function strike(
    random: Random,
    count: number,
    blow: (index: number) => Promise<void>,
  ): Promise<void> {
    for (let index = 0; index < count; index++) {
      await sleepUntil(start + (random.between(index, index + 1) * span) / count)
      const struckAt = Date.now()
      await blow(index)
      // On a slow machine the next blow is overdue by now, and the victim would never get any work done.
      await sleep(Math.min(Date.now() - struckAt, LONGEST_RESPITE))
    }
  }

  const onProcesses = processes.map(async (victim, position) => {
    const random = seededRandom(options.seed, `process ${position}`)
    const kills = Math.floor((options.kills + position) / processes.length)
    const pauses = Math.ceil(kills / KILLS_PER_PAUSE)
    await strike(random, kills + pauses, async (index) => {
      if (!victim.running) tally.add(CRASHED)
      if (index % (KILLS_PER_PAUSE + 1) === 0) {
        tally.add('process paused')
        // The longest outlast a claim, as well as a lease.
        await pause(victim, random.between(0, 1) ** 2 * Math.min(1.5 * CLAIM_LIFETIME, span / 5))
      } else {
        tally.add('kill -9')
        await victim.kill()
      }
      await revive(victim)
    })
    await sleepUntil(start + span)
  })

  const onServers = Object.entries(servers).map(([name, server]) =>
    strike(
      seededRandom(options.seed, name),
      server ? Math.ceil(options.kills / KILLS_PER_RESTART) : 0,
      async () => {
        tally.add(name)
        await server?.restart()
      },
    ),
  )
  await Promise.all([...onProcesses, ...onServers])
  for (const victim of processes.filter(({ running }) => !running)) {
    tally.add(CRASHED)
    await revive(victim)
  }
}

async function pause(victim: TidingsProcess, milliseconds: number): Promise<void> {
  victim.signal('SIGSTOP')
  await sleep(milliseconds)
  victim.signal('SIGCONT')
}

/** As a service manager would: a start fails while the database is down. */
async function revive(victim: TidingsProcess): Promise<void> {
  if (!victim.running) await eventually(() => victim.start(), { timeoutMs: 120 * SECOND })
}
