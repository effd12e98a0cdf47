import { AtUri } from '@atproto/syntax'
import type { Post } from '@/lib/client'
import { eventually, sleepUntil } from '../../e2e/support/eventually'
import type { PdsRequest } from '../../e2e/support/network/exchange'
import type { Network } from '../../e2e/support/network/network'
import { WRITES } from '../../e2e/support/network/proxy'
import { recordKeysOf } from '../../e2e/support/network/writes'
import type { TestProject } from '../../e2e/support/tidings/project'
import { percentile } from './measure'
import type { Bench } from './topic'

/**
 * Waits for scheduled posts, and gives the milliseconds from each one's instant to the PDS's answer to its write.
 * It leaves the server alone until the last is due, and throws if any was early or was not published.
 */
export async function latenessOf(posts: Post[], project: TestProject, network: Network): Promise<number[]> {
  const keyOf = (post: Post): string => new AtUri(post.targets[0]?.uri ?? '').rkey
  await sleepUntil(Math.max(...posts.map(({ dueAt }) => Date.parse(dueAt))))
  const commits = await eventually(
    () => {
      const found = commitsByKey(network)
      return posts.every((post) => found.has(keyOf(post))) && found
    },
    { timeoutMs: 120_000, intervalMs: 500 },
  )
  for (const post of posts) {
    const { status } = await project.settled(post)
    if (status !== 'published') throw new Error(`${post.id} is ${status}.`)
  }
  return posts.map((post) => {
    const { receivedAt = 0, answeredAt = 0 } = commits.get(keyOf(post)) ?? {}
    if (receivedAt < Date.parse(post.dueAt)) throw new Error(`${post.id} was sent early.`)
    return answeredAt - Date.parse(post.dueAt)
  })
}

function commitsByKey({ proxy }: Network): Map<string | undefined, PdsRequest> {
  const committed = proxy.requests({ method: WRITES }).filter(({ status }) => status === 200)
  return new Map(committed.map((request) => [recordKeysOf(request)[0], request]))
}

export function reportLateness(report: Bench['report'], direct: number[], lateness: number[]): void {
  report({ name: 'A direct write, median', value: percentile(direct, 50), unit: 'ms' })
  report({ name: 'A direct write, 99th percentile', value: percentile(direct, 99), unit: 'ms' })
  report({ name: 'From the instant to the commit, median', value: percentile(lateness, 50), unit: 'ms' })
  report({
    name: 'From the instant to the commit, 99th percentile',
    value: percentile(lateness, 99),
    unit: 'ms',
    atMost: 100,
  })
}
