import type { Account } from '@/lib/contract/accounts'
import type { TargetError } from '@/lib/contract/post'
import { MINUTE, SECOND } from './durations'

/** A write may be sent for this long after its claim. */
export const CLAIM_LIFETIME = 30 * SECOND
/** This long after its claim, a write that has not landed is taken never to land. */
export const QUIET_PERIOD = 5 * MINUTE
const LONGEST_BACKOFF = 30 * SECOND

/** All that decides what happens next to a pending target. Times are epoch milliseconds. */
export interface Situation {
  now: number
  prepareAt: number
  dueAt: number
  deadline: number
  nextAttemptAt: number | null
  ready: boolean
  paused: boolean
  held: boolean
  verdict: TargetError | null
  /** The time of the last claim, while some write may have landed or may still. */
  unresolvedSince: number | null
  /** The step just taken was a read that found no record. */
  justReadAbsent: boolean
  accountStatus: Account['status']
  limitedUntil: number | null
}

export type Step =
  | { do: 'sleep'; until: number }
  | { do: 'defer'; until: number; error: TargetError }
  | { do: 'fail'; error: TargetError }
  | { do: 'read' | 'prepare' | 'write' | 'hold' }

export const targetErrors = {
  cancelled: { code: 'cancelled', message: 'The post was cancelled.' },
  missed: {
    code: 'missed',
    message: 'It could not go out within its lateness limit, so it was not published.',
  },
  disconnected: {
    code: 'account_disconnected',
    message: 'The account was disconnected before the post went out.',
  },
  keyTaken: {
    code: 'record_key_taken',
    message: "Another record has this post's key. Retry under a new key.",
  },
  paused: { code: 'paused', message: 'It fell due during a pause. Publish, move or cancel it.' },
  needsReconnect: {
    code: 'needs_reconnect',
    message: 'The login has ended. Reconnect the account to go on.',
  },
  rateLimited: { code: 'rate_limited', message: "Waiting for Bluesky's rate limit to lift." },
  unconfirmed: { code: 'unconfirmed', message: 'Making sure that an earlier attempt does not still arrive.' },
} as const satisfies Record<string, TargetError>

/** The publisher's state machine. docs/guarantee.md draws it. */
export function nextStep(situation: Situation): Step {
  const { now, dueAt, deadline, nextAttemptAt, unresolvedSince, limitedUntil } = situation
  if (nextAttemptAt !== null && now < nextAttemptAt) return { do: 'sleep', until: nextAttemptAt }
  if (unresolvedSince !== null && !situation.justReadAbsent) return { do: 'read' }

  const ending = endingOf(situation)
  if (ending && unresolvedSince === null) return ending
  if (ending && unresolvedSince !== null) {
    const until = Math.min(unresolvedSince + QUIET_PERIOD, now + LONGEST_BACKOFF)
    return { do: 'defer', until, error: targetErrors.unconfirmed }
  }

  if (now < situation.prepareAt) return { do: 'sleep', until: situation.prepareAt }
  if (situation.accountStatus === 'needs_reconnect') {
    return { do: 'defer', until: Math.min(now + MINUTE, deadline + 1), error: targetErrors.needsReconnect }
  }
  if (limitedUntil !== null && now < limitedUntil) {
    return { do: 'defer', until: Math.min(limitedUntil, deadline + 1), error: targetErrors.rateLimited }
  }
  if (!situation.ready) return { do: 'prepare' }
  return now < dueAt ? { do: 'sleep', until: dueAt } : { do: 'write' }
}

/** Why no further write may be sent, if that is so. */
function endingOf({ now, dueAt, deadline, verdict, accountStatus, held, paused }: Situation): Step | null {
  if (verdict) return { do: 'fail', error: verdict }
  if (accountStatus === 'disconnected') return { do: 'fail', error: targetErrors.disconnected }
  if (held || (paused && now >= dueAt)) return { do: 'hold' }
  return now > deadline ? { do: 'fail', error: targetErrors.missed } : null
}

/** Doubles with each setback. The jitter spreads out targets that one outage hit together. */
export function backoff(setbacks: number, random: number = Math.random()): number {
  return Math.round(Math.min(200 * 2 ** setbacks, LONGEST_BACKOFF) * (0.5 + random / 2))
}
