import { z } from 'zod'
import { endpointAt, xrpc } from '@/lib/bluesky/xrpc'
import type { Context } from '@/lib/context'
import type { AccountRow } from '@/lib/db/schema/accounts'
import { HEAD_START } from './leases'

/**
 * Opens a connection to the account's PDS, so that the write does not begin with a lookup and two handshakes.
 * No rate limit counts the health call. Nothing waits for it, and its failure changes nothing.
 */
export function warmUp(ctx: Context, account: AccountRow): void {
  if (!ctx.courier.needsWarming(account.id)) return
  const call = { answer: z.unknown(), timeoutMs: HEAD_START, signal: ctx.stopping }
  xrpc(endpointAt(ctx, account.service), '_health', call).catch(() => {})
}
