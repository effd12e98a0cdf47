import { HOUR, MINUTE } from '@/lib/core/durations'

/** Trouble comes in bursts, so a message waits for a lull, but not for ever. */
const LULL_MS = 10_000
const MAX_GATHERING_MS = 5 * MINUTE
/** More of the same is held back this long after a message. */
export const SAME_CAUSE_MS = HOUR

/** The unsent alerts of one cause. */
export interface Backlog {
  oldest: Date
  newest: Date
  /** Whether a message told of this cause within `SAME_CAUSE_MS`. */
  told: boolean
}

/** What to do about a project's backlogs. A message, once it is due, takes all of them along. */
export function timingOf(backlogs: Backlog[], now: Date): 'send' | 'gather' | 'hold' {
  const age = (instant: Date): number => now.getTime() - instant.getTime()
  const news = backlogs.filter(({ told }) => !told)
  if (news.length === 0) return 'hold'
  const lull = backlogs.every(({ newest }) => age(newest) >= LULL_MS)
  return lull || news.some(({ oldest }) => age(oldest) >= MAX_GATHERING_MS) ? 'send' : 'gather'
}
