import type { PdsAccount } from '../support/network/account'
import type { Network } from '../support/network/network'
import { WRITES } from '../support/network/proxy'
import { textsWritten } from '../support/network/writes'
import type { AccountHistory } from './check'

/** The side of an account's history that does not rest on the publisher's word. */
export async function seenAtPds(
  { proxy }: Network,
  account: PdsAccount,
): Promise<Pick<AccountHistory, 'records' | 'firstSent'>> {
  const sent = proxy
    .requests({ account, method: WRITES })
    .flatMap((request) => textsWritten(request).map((text) => [text, request.receivedAt] as const))
  return { records: await account.posts(), firstSent: new Map(sent.reverse()) }
}
