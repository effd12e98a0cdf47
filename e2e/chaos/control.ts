import { setTimeout as sleep } from 'node:timers/promises'
import { SECOND } from '@/lib/core/durations'
import { naivePublisher } from '../support/naive-publisher'
import { startNetwork } from '../support/network/network'
import { type Claim, check } from './check'
import { seenAtPds } from './history'
import { troubleNetwork } from './network-faults'
import { accountsNeeded, type ChaosOptions, planErrands, textsOf } from './plan'
import type { Outcome } from './run'
import type { Tally } from './tally'

/** The same posts and network faults with a naive publisher, to show that the checker can fail. */
export async function runControl(options: ChaosOptions, tally: Tally): Promise<Outcome> {
  const network = await startNetwork()
  const accounts = await Promise.all(
    Array.from({ length: accountsNeeded(options) }, async () => {
      const account = await network.createAccount()
      return { ...account, publish: await naivePublisher(network.pdsUrl, account), claims: [] as Claim[] }
    }),
  )

  const publishing = planErrands(options, accounts).map(async (errand) => {
    await sleep(errand.startAfter)
    const texts = textsOf(errand.name, errand.parts)
    for (const { publish, claims } of errand.accounts) {
      const notBefore = Date.now()
      const report = await publish(texts).then(
        (root) => ({ status: 'published' as const, ...root }),
        () => ({ status: 'failed' as const, uri: '', cid: null }),
      )
      claims.push({ texts, notBefore, owed: 'the truth', reports: [report] })
    }
  })
  const until = Date.now() + options.seconds * SECOND
  const alongside = Promise.all(publishing)
  await Promise.all([
    alongside,
    troubleNetwork(network, accounts, { seed: options.seed, until, alongside, tally }),
  ])

  const findings = await Promise.all(
    accounts.map(async (account) => {
      const { claims } = account
      const unitsUsed = claims.filter(({ reports }) => reports[0]?.status === 'published').length
      return check({ claims, unitsUsed, ...(await seenAtPds(network, account)) })
    }),
  )
  await network.stop()
  return { findings: findings.flat(), log: '' }
}
