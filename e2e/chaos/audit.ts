import type { Post } from '@/lib/client'
import { allPosts } from '../support/all-posts'
import type { Network } from '../support/network/network'
import type { ConnectedAccount, TestProject } from '../support/tidings/project'
import { unitsUsed } from '../support/usage'
import { type Claim, check, type Finding } from './check'
import type { Order } from './clients'
import { seenAtPds } from './history'
import type { Tally } from './tally'

interface FinishedRun {
  project: TestProject
  network: Network
  accounts: ConnectedAccount[]
  orders: Order[]
}

/** Gathers for the checker what the clients were told, what the API says now, and what the PDS holds. */
export async function audit(
  { project, network, accounts, orders }: FinishedRun,
  tally: Tally,
): Promise<Finding[]> {
  const listed = await allPosts(project.client, { includeReplaced: true })
  const posts = Map.groupBy(listed, ({ idempotencyKey }) => idempotencyKey)
  for (const { status, error } of listed.flatMap(({ targets }) => targets)) {
    tally.add(`targets ${error?.code ?? status}`)
  }
  const findings: Finding[] = []
  for (const account of accounts) {
    const claims = orders
      .filter((order) => order.accounts.includes(account))
      .map((order) => claimOf(order, account, posts.get(order.name) ?? []))
    findings.push(
      ...check({
        claims,
        unitsUsed: await unitsUsed(project, account),
        ...(await seenAtPds(network, account)),
      }),
    )
  }
  for (const { name, postIds } of orders) {
    if ([...postIds].some((id) => id !== posts.get(name)?.[0]?.id)) {
      findings.push({
        breach: 'misreported',
        about: `${name} was answered with a post that is not listed under its key`,
      })
    }
  }
  return findings
}

function claimOf(
  { texts, notBefore, fragile, postIds, withdrawn }: Order,
  account: ConnectedAccount,
  posts: Post[],
): Claim {
  return {
    texts,
    notBefore,
    owed: withdrawn || postIds.size === 0 ? 'nothing' : fragile ? 'the truth' : 'post',
    reports: posts.flatMap(({ targets }) => targets).filter(({ accountId }) => accountId === account.id),
  }
}
