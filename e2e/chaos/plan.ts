import { SECOND } from '@/lib/core/durations'
import { QUIET_PERIOD } from '@/lib/core/next-step'
import type { DatabaseKind } from '../support/databases'
import { seededRandom } from './random'

export interface ChaosOptions {
  seed: number
  posts: number
  kills: number
  /** How long the faults last. */
  seconds: number
  database: DatabaseKind
  /** Processes beside the web server. With none, it is the worker. */
  workers: number
}

/** What one client sets out to do. Times are in milliseconds. */
export interface Errand<Account> {
  name: string
  startAfter: number
  accounts: Account[]
  parts: number
  /** Null publishes now. */
  dueIn: number | null
  /** It has a lateness limit of seconds, and the PDS may refuse it: so it may rightly fail. */
  fragile: boolean
  habit: 'sends twice' | 'hangs up' | undefined
  secondThought: 'cancel' | 'replace' | undefined
  /** When it has that thought, from the due instant. */
  thinksAfter: number
}

export const FRAGILE = 'Fragile'

export function accountsNeeded({ posts }: ChaosOptions): number {
  return Math.min(Math.ceil(posts / 30), 20)
}

export function planErrands<Account>(
  { seed, posts, seconds }: ChaosOptions,
  accounts: Account[],
): Errand<Account>[] {
  const random = seededRandom(seed, 'errands')
  return Array.from({ length: posts }, (_, number) => {
    const startAfter = (number / posts) * seconds * SECOND
    // Failing can take a whole quiet period, on the real clock. Such posts come early enough to fit it in.
    const fragile = random.chance(0.25) && startAfter + QUIET_PERIOD < seconds * SECOND
    const scheduled = random.chance(0.7)
    return {
      name: `${fragile ? FRAGILE : 'Post'} ${number}`,
      startAfter,
      accounts: [...new Set([random.pick(accounts), ...(random.chance(0.1) ? [random.pick(accounts)] : [])])],
      parts: random.chance(0.15) ? random.pick([2, 3, 5]) : 1,
      dueIn: scheduled ? random.between(0, 8 * SECOND) : null,
      fragile,
      habit: random.draw({ 'sends twice': 0.1, 'hangs up': 0.1 }),
      secondThought: scheduled ? random.draw({ cancel: 0.12, replace: 0.12 }) : undefined,
      // Cubed, so that most fall close to the instant, where they race the publisher.
      thinksAfter: random.between(-1, 1) ** 3 * 2 * SECOND,
    }
  })
}

/** Every text of a run is different, which is how the checker knows a record without trusting its key. */
export function textsOf(name: string, parts: number): string[] {
  return Array.from({ length: parts }, (_, part) => `${name}, part ${part + 1}`)
}
