import type { Post } from '@/lib/client'
import { respond } from '../../support/network/faults'
import type { Network } from '../../support/network/network'
import { WRITES } from '../../support/network/proxy'
import type { ConnectedAccount, TestProject } from '../../support/tidings/project'

export const REFUSAL = 'This server is read-only for maintenance.'

interface Refused {
  text: string
  by: ConnectedAccount
  /** Accounts that publish it all the same. */
  alongside?: ConnectedAccount[]
}

export function refuseNextWrite(network: Network, account: ConnectedAccount): void {
  const refusal = respond(400, { error: 'InvalidRequest', message: REFUSAL })
  network.proxy.once(refusal, { account, method: [...WRITES, 'deleteRecord'] })
}

/** Publishes a post now, which the PDS refuses for one account, once. */
export async function publishRefused(
  project: TestProject,
  network: Network,
  { text, by, alongside = [] }: Refused,
): Promise<Post> {
  refuseNextWrite(network, by)
  const accountIds = [...alongside, by].map(({ id }) => id)
  return (await project.client.createPost({ accountIds, text })).post
}

export async function textsOn(account: Pick<ConnectedAccount, 'posts'>): Promise<string[]> {
  return (await account.posts()).map(({ value }) => value.text)
}
