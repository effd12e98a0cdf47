import type { Config } from '@/lib/config'
import { DatabaseInUseError } from '@/lib/db/driver'
import { hasOtherProcesses } from '@/lib/db/postgres'
import { OperatorError } from '@/lib/operator-error'
import { assembleContext, type OpenContext } from './open-context'

const STILL_RUNNING = 'Tidings is running on this database. Stop it and its workers, then run this again.'

/** Opens a database that no other process is using, whichever secret key its data was sealed with. */
export function openAlone(config: Config): Promise<OpenContext> {
  return assembleContext(config, async (db) => {
    if (config.databaseUrl && (await hasOtherProcesses(db))) throw new OperatorError(STILL_RUNNING)
  }).catch((error) => {
    throw error instanceof DatabaseInUseError ? new OperatorError(STILL_RUNNING) : error
  })
}
