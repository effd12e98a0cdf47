import type { Login } from '@/lib/bluesky/login'
import type { Preparation } from '@/lib/bluesky/records'
import type { Context } from '@/lib/context'
import type { TargetError } from '@/lib/contract/post'
import type { Delivery } from './delivery'

/** `preparation` is saved with the target, and comes back as `target.preparation` in the next call. */
export type PreparationResult = { preparation: Preparation } & (
  | { state: 'ready' }
  | { state: 'working'; askAgainAt: Date }
  /** Shown at once and tried again until the due instant, when it fails the target. */
  | { state: 'blocked'; error: TargetError }
)

/** Trouble that may pass is thrown as a `BlueskyError`, and tried again with backoff. */
export async function prepareContent(_ctx: Context, _login: Login, _delivery: Delivery): Promise<PreparationResult> {
  return { state: 'ready', preparation: {} }
}
