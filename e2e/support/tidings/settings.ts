import { freePort } from '../loopback'
import type { Network } from '../network/network'
import type { Storage } from './storage'

export type Settings = Record<string, string | undefined>

export const CRON_SECRET = 'the-cron-secret-of-tests'

/** The whole environment of a Tidings under test. It inherits nothing, so it can reach nothing real. */
export async function settingsFor(network: Network, storage: Storage, changes?: Settings): Promise<Settings> {
  return {
    PORT: String(await freePort()),
    NEXT_TELEMETRY_DISABLED: '1',
    CRON_SECRET,
    ...network.env,
    ...storage.env,
    ...changes,
  }
}
