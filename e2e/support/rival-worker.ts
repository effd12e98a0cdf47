import { setTimeout as sleep } from 'node:timers/promises'
import { CRON_SECRET } from './tidings/settings'
import type { SpawnedTidings } from './tidings/spawned'

export function callScheduler(url: string, method = 'POST'): Promise<Response> {
  return fetch(`${url}/api/scheduler`, { method, headers: { authorization: `Bearer ${CRON_SECRET}` } })
}

/**
 * Sets a second worker on the same targets, and gives the function that stops it. Only one process can open
 * the embedded database, so there the rival is a stream of overlapping calls to the scheduler route.
 */
export async function startRivalWorker(tidings: SpawnedTidings): Promise<() => Promise<unknown>> {
  if (tidings.env.DATABASE_URL) {
    const worker = await tidings.addWorker()
    return () => worker.kill()
  }
  let stopped = false
  async function keepCalling(): Promise<void> {
    while (!stopped) {
      const response = await callScheduler(tidings.url)
      const answer = await response.text()
      if (!response.ok) throw new Error(`The scheduler route failed: ${answer}`)
      await sleep(100)
    }
  }
  const callers = Promise.all([keepCalling(), keepCalling()])
  return () => {
    stopped = true
    return callers
  }
}
