import { MINUTE, SECOND } from '@/lib/core/durations'
import { sleepUntil } from '../support/eventually'
import type { PdsAccount } from '../support/network/account'
import * as faults from '../support/network/faults'
import type { Network } from '../support/network/network'
import { WRITES } from '../support/network/proxy'
import { textsWritten } from '../support/network/writes'
import { FRAGILE } from './plan'
import { type Random, seededRandom } from './random'
import type { Tally } from './tally'

function repertoire(random: Random, until: number) {
  const wait = (longest: number): number => Math.min(random.between(0, longest), until - Date.now())
  return {
    'reply lost before the commit': () => faults.dropBeforeCommit,
    'reply lost after the commit': () => faults.loseReply,
    '500 before the commit': () => faults.failBeforeCommit,
    '502 after the commit': () => faults.badGatewayAfterCommit,
    'no answer': () => faults.delay(wait(30 * SECOND), faults.dropBeforeCommit),
    'slow answer': () => faults.delay(wait(SECOND)),
    'write landed moments late': () => faults.landLate(wait(SECOND)),
    'write landed minutes late': () => faults.landLate(wait(4 * MINUTE)),
    '429': () => faults.rateLimit(Date.now() + wait(2 * SECOND), random.chance(0.05) ? 'address' : 'writes'),
    refusal: () => faults.respond(400, { error: 'InvalidRecord' }),
  }
}
type Shares = Partial<Record<keyof ReturnType<typeof repertoire>, number>>

const ofAnyRequest: Shares = {
  'reply lost before the commit': 0.03,
  'reply lost after the commit': 0.04,
  '500 before the commit': 0.03,
  '502 after the commit': 0.03,
  'no answer': 0.002,
  'slow answer': 0.02,
  '429': 0.01,
}
const ofWrites: Shares = {
  ...ofAnyRequest,
  'write landed moments late': 0.03,
  'write landed minutes late': 0.01,
}
const ofFragileWrites: Shares = { ...ofWrites, 'write landed minutes late': 0.2, refusal: 0.3 }

/** Troubles all traffic to the PDS until that time, and resolves once the last delayed write has landed. */
export async function troubleNetwork(
  { proxy }: Network,
  accounts: PdsAccount[],
  { seed, until, tally }: { seed: number; until: number; tally: Tally },
): Promise<void> {
  const random = seededRandom(seed, 'network')
  const makers = repertoire(random, until)
  const underWay: unknown[] = []

  const rule = proxy.always((exchange) => {
    const { request } = exchange
    const fragile = textsWritten(request)[0]?.startsWith(FRAGILE)
    const name = random.draw(
      fragile ? ofFragileWrites : WRITES.includes(request.method) ? ofWrites : ofAnyRequest,
    )
    if (name) tally.add(name)
    const handled = (name ? makers[name]() : faults.passOn)(exchange)
    underWay.push(handled)
    return handled
  })
  while (Date.now() < until) {
    await proxy.expireTokens(random.pick(accounts))
    tally.add('tokens expired')
    await sleepUntil(Math.min(Date.now() + random.between(0, 4 * SECOND), until))
  }
  rule.clear()
  await Promise.allSettled(underWay)
}
