import { createLogger } from '@/lib/log'
import { isStorageFull } from '@/lib/services/operations/storage-errors'

/** For an error that was not written for people. */
export function reportFailure(err: unknown): void {
  if (isStorageFull(err)) console.error('The disk is full. Free some space, then run this again.')
  else createLogger({ logLevel: 'error' }).error({ err }, 'The command failed')
}
