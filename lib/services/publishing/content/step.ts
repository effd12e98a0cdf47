import type { Login } from '@/lib/bluesky/login'
import type { OpenPreparation } from '@/lib/bluesky/preparation'
import type { Context } from '@/lib/context'
import type { TargetError } from '@/lib/contract/post'
import { SECOND } from '@/lib/core/durations'
import type { TargetRow } from '@/lib/db/schema/targets'

/** What the steps of one preparation share. Each skips what `done` already holds, and adds its result. */
export interface Work {
  ctx: Context
  login: Login
  target: TargetRow
  done: OpenPreparation
}

/** When a step wants to be run again, if it has not finished. */
export type AskAgainAt = Date | undefined

/** Something that only a change outside Tidings can mend. */
export class Blocked extends Error {
  override readonly name = 'Blocked'
  readonly code: TargetError['code']

  constructor(code: TargetError['code'], message: string) {
    super(message)
    this.code = code
  }
}

const LAST_LOOK = 30 * SECOND

/** Shortly before the due instant, for what goes stale or may yet get better. Undefined once that has come. */
export function lastLook({ dueAt }: TargetRow): AskAgainAt {
  const at = dueAt.getTime() - LAST_LOOK
  return Date.now() < at ? new Date(at) : undefined
}
