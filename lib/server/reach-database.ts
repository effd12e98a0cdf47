import { setTimeout as sleep } from 'node:timers/promises'
import type { Config } from '@/lib/config'
import { MINUTE } from '@/lib/core/durations'
import { DatabaseInUseError } from '@/lib/db/driver'
import { type Ask, findServer } from './operator-channel'

const RETRY_MS = 200

/**
 * Gives what `open` does or, if a running server holds the embedded database, what `viaServer` does.
 * Any other holder is a command, or a server that is starting or stopping, and is waited for.
 */
export async function reachDatabase<T>(
  config: Config,
  open: () => Promise<T>,
  viaServer: (ask: Ask, refusal: DatabaseInUseError) => Promise<T>,
): Promise<T> {
  const deadline = Date.now() + MINUTE
  while (true) {
    try {
      return await open()
    } catch (error) {
      if (!(error instanceof DatabaseInUseError) || Date.now() > deadline) throw error
      const ask = await findServer(config)
      if (ask) return viaServer(ask, error)
    }
    await sleep(RETRY_MS)
  }
}
