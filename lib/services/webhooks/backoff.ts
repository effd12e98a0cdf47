import { HOUR, MINUTE } from '@/lib/core/durations'

/** The waits after each failure. Together they come to more than a day. */
const DELAYS_MS = [
  3000,
  30_000,
  2 * MINUTE,
  10 * MINUTE,
  30 * MINUTE,
  HOUR,
  2 * HOUR,
  4 * HOUR,
  8 * HOUR,
  9 * HOUR,
]
const JITTER = 0.1
const MAX_RETRY_AFTER_MS = HOUR

/** How long to wait after this many failures, or null when it is time to give up. */
export function retryDelayMs(failures: number, retryAfterSeconds = 0): number | null {
  const delay = DELAYS_MS[failures - 1]
  if (delay === undefined) return null
  const asked = Math.min(retryAfterSeconds * 1000, MAX_RETRY_AFTER_MS)
  return Math.max(Math.round(delay * (1 + Math.random() * JITTER)), asked)
}
