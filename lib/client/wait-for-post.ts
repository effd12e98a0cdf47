import type { Post } from '@/lib/contract/post'
import { sleep } from './sleep'

const FIRST_POLL_MS = 200
const MAX_POLL_MS = 5000
/** A post that is not due yet can only be cancelled, so it is looked at seldom. */
const EARLY_POLL_MS = 30_000

export interface WaitOptions {
  /** Such as `AbortSignal.timeout(60_000)`. Giving up does not stop the post. */
  signal?: AbortSignal
  /** Called each time that the post is found unsettled. */
  onPending?: (post: Post) => void
}

export function isSettled(post: Post): boolean {
  return post.targets.every((target) => target.status !== 'pending')
}

export async function waitForPost(
  read: () => Promise<{ post: Post }>,
  { signal, onPending }: WaitOptions,
): Promise<{ post: Post }> {
  let pollMs = FIRST_POLL_MS
  for (;;) {
    const { post } = await read()
    if (isSettled(post)) return { post }
    onPending?.(post)
    const untilDue = Date.parse(post.dueAt) - Date.now()
    if (untilDue <= 0) pollMs = Math.min(pollMs * 1.5, MAX_POLL_MS)
    await sleep(Math.max(pollMs, Math.min(untilDue, EARLY_POLL_MS)), signal)
  }
}
