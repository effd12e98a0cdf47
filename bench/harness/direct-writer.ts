import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { postKey } from '@/lib/bluesky/record-keys'
import { type PdsAccount, POSTS } from '../../e2e/support/network/account'
import type { Network } from '../../e2e/support/network/network'
import { timed } from './measure'
import { SPACING_MS } from './steady-posts'

/** The baseline: the request that Tidings would send, by the same way through the proxy, with nothing around it. */
export async function writeDirectly({ pdsUrl }: Network, { did, agent }: PdsAccount): Promise<void> {
  const record = { $type: POSTS, text: `Notice ${randomUUID()}`, createdAt: new Date().toISOString() }
  const response = await fetch(`${pdsUrl}/xrpc/com.atproto.repo.putRecord`, {
    method: 'POST',
    headers: { authorization: `Bearer ${agent.session?.accessJwt}`, 'content-type': 'application/json' },
    body: JSON.stringify({
      repo: did,
      collection: POSTS,
      rkey: postKey(record.text),
      record,
      swapRecord: null,
    }),
  })
  const answer = await response.text()
  if (!response.ok) throw new Error(`The PDS refused a write: ${answer}`)
}

/** Times direct writes at the pace of `scheduleSteadily`. */
export async function sampleDirectWrites(
  network: Network,
  account: PdsAccount,
  count: number,
): Promise<number[]> {
  const samples: number[] = []
  for (let index = 0; index < count; index++) {
    samples.push(await timed(() => writeDirectly(network, account)))
    await sleep(SPACING_MS)
  }
  return samples
}
