import type { FollowUp } from '@/lib/contract/follow-ups'
import type { TargetStatus } from '@/lib/contract/post'
import { MINUTE, SECOND } from './durations'
import { QUIET_PERIOD } from './next-step'

/** All that decides what happens next to a pending follow-up. Times are epoch milliseconds. */
export interface FollowUpSituation {
  now: number
  kind: FollowUp['kind']
  dueAt: number
  /** How late a repost may be, in milliseconds. */
  maxDelay: number
  paused: boolean
  disconnected: boolean
  target: { status: TargetStatus; held: boolean; deleted: boolean; dueAt: number }
  /** The time of the target's last claim, if a write other than the one that landed may still arrive. */
  strayWriteSince: number | null
}

export type FollowUpStep =
  | { do: 'sleep'; until: number | null; reason?: string }
  | { do: 'fail'; reason: string }
  | { do: 'hold' | 'act' }

export function nextFollowUpStep(situation: FollowUpSituation): FollowUpStep {
  const { now, kind, dueAt, target, strayWriteSince } = situation
  if (target.status === 'failed' || target.deleted) return { do: 'sleep', until: null }
  if (now < dueAt) return { do: 'sleep', until: dueAt }
  if (target.status === 'pending') {
    const lateBy = now - target.dueAt
    return { do: 'sleep', until: now + (target.held || lateBy > MINUTE ? 15 * SECOND : SECOND) }
  }
  if (situation.disconnected) return { do: 'fail', reason: 'The account was disconnected.' }
  if (situation.paused) return { do: 'hold' }

  if (kind === 'delete') {
    // A write that arrived after the deletion would bring the post back.
    const quietAt = strayWriteSince === null ? now : strayWriteSince + QUIET_PERIOD
    const reason = 'Making sure that an earlier attempt to publish does not still arrive.'
    return now < quietAt ? { do: 'sleep', until: quietAt, reason } : { do: 'act' }
  }
  if (now > dueAt + situation.maxDelay)
    return { do: 'fail', reason: 'It could not be reposted within the lateness limit.' }
  return { do: 'act' }
}
