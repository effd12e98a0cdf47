import { z } from 'zod'
import { callAs } from '@/lib/bluesky/login'
import { SECOND } from '@/lib/core/durations'
import type { AccountRow } from '@/lib/db/schema/accounts'
import { type AskAgainAt, lastLook, type Work } from './step'

/**
 * An OAuth request must carry a nonce that the PDS gave out in the last minutes, or it is sent back. Any call
 * brings one, so one shortly before the due instant lets the write succeed the first time.
 */
export async function prepareNonce({ login, target }: Work, account: AccountRow): Promise<AskAgainAt> {
  if (account.loginKind !== 'oauth' || target.dueAt.getTime() - Date.now() < SECOND) return undefined
  const later = lastLook(target)
  if (!later) await callAs(login, 'com.atproto.server.getSession', { answer: z.unknown() })
  return later
}
