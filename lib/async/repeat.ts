import type { Logger } from 'pino'
import { failureLog } from '@/lib/log'

/**
 * Runs `work` again and again with a pause before each run, and logs a run that fails.
 * Gives the function that stops it, which waits for a run in progress.
 */
export function repeat(
  log: Logger,
  name: string,
  pauseMs: number,
  work: () => Promise<unknown>,
): () => Promise<void> {
  const logFailure = failureLog(log, `${name} failed`)
  let running: Promise<unknown> | undefined
  const timer = setTimeout(() => {
    running = work()
      .catch(logFailure)
      .then(() => timer.refresh())
  }, pauseMs).unref()
  return async () => {
    await running
    clearTimeout(timer)
  }
}
