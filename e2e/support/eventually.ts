import { setTimeout as sleep } from 'node:timers/promises'

export interface Patience {
  timeoutMs?: number
  intervalMs?: number
}

/** Repeats a check until it neither throws nor returns `false`, and gives what it returned. */
export async function eventually<Result>(
  check: () => Result | Promise<Result>,
  { timeoutMs = 40_000, intervalMs = 100 }: Patience = {},
): Promise<Exclude<Result, false>> {
  const deadline = Date.now() + timeoutMs
  for (;;) {
    try {
      const result = await check()
      if (result === false) throw new Error(`Still false after ${timeoutMs} ms: ${check}`)
      return result as Exclude<Result, false>
    } catch (error) {
      if (Date.now() > deadline) throw error
    }
    await sleep(intervalMs)
  }
}

export function inSeconds(seconds: number): string {
  return new Date(Date.now() + seconds * 1000).toISOString()
}

export function sleepUntil(instant: string | number): Promise<void> {
  return sleep(Math.max(0, new Date(instant).getTime() - Date.now()))
}
