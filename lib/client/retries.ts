import { Problem } from '@/lib/contract/problems'
import { sleep } from './sleep'

const FIRST_DELAY_MS = 500
const MAX_BACKOFF_MS = 30_000
/** Told to stay away for longer, a caller is better served by the error than by a call that seems to hang. */
const MAX_RETRY_AFTER_MS = 120_000

interface RetryOptions {
  retries: number
  signal?: AbortSignal
  onRetry?: (error: Error, delayMs: number) => void
}

export async function withRetries<Result>(
  { retries, signal, onRetry }: RetryOptions,
  attempt: () => Promise<Result>,
): Promise<Result> {
  for (let retry = 0; ; retry++) {
    try {
      return await attempt()
    } catch (error) {
      const delayMs = delayBefore(retry, error)
      if (retry >= retries || signal?.aborted || !mayPass(error) || delayMs > MAX_RETRY_AFTER_MS) throw error
      onRetry?.(error as Error, delayMs)
      await sleep(delayMs, signal)
    }
  }
}

/** Whatever is not a `Problem` means that no whole answer came. */
function mayPass(error: unknown): boolean {
  return !(error instanceof Problem) || error.status === 429 || error.status >= 500
}

function delayBefore(retry: number, error: unknown): number {
  const backoff = Math.min(FIRST_DELAY_MS * 2 ** retry, MAX_BACKOFF_MS) * (0.5 + Math.random() / 2)
  const asked = error instanceof Problem ? (error.retryAfterSeconds ?? 0) * 1000 : 0
  return Math.max(backoff, asked)
}
