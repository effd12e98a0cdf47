import { setTimeout as sleep } from 'node:timers/promises'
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
  const wait = (longest: number): number =>
    Math.min(random.between(0, longest), Math.max(until - Date.now(), SECOND))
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

interface Spell {
  seed: number
  /** Delays are cut to end about then. */
  until: number
  /** The rest of the run. On a slow machine it goes on past `until`, and so do the faults. */
  alongside: Promise<unknown>
  tally: Tally
}

/** Troubles all traffic to the PDS, and resolves once the last delayed write has landed. */
export async function troubleNetwork(
  { proxy }: Network,
  accounts: PdsAccount[],
  { seed, until, alongside, tally }: Spell,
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
  let over = false
  Promise.allSettled([alongside, sleepUntil(until)]).then(() => {
    over = true
  })
  while (!over) {
    await proxy.expireTokens(random.pick(accounts))
    tally.add('tokens expired')
    await sleep(random.between(0, 3 * SECOND))
  }
  rule.clear()
  await Promise.allSettled(underWay)
}
