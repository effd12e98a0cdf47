import { inSeconds } from '../e2e/support/eventually'
import { writeDirectly } from './harness/direct-writer'
import { latenessOf } from './harness/lateness'
import { percentile, sample, timed } from './harness/measure'
import type { Topic } from './harness/topic'

const ROUNDS = 3

export const topic: Topic = {
  title: 'Many posts due at one instant',
  async run({ network, size, start, report }) {
    const project = await (await start()).createProject()
    const accounts = await Promise.all(Array.from({ length: size(20, 4) }, () => project.connectAccount()))
    const each = size(50, 10)

    // A PDS commits to one repository at a time, so one loop for each account is as fast as it goes.
    const direct = (): Promise<number> =>
      timed(() => Promise.all(accounts.map((account) => sample(each, () => writeDirectly(network, account)))))

    async function scheduled(leadMs: number): Promise<number> {
      const publishAt = inSeconds(leadMs / 1000)
      const posts = []
      for (const account of accounts) {
        posts.push(
          ...(await Promise.all(
            Array.from({ length: each }, () => project.schedule(account, { publishAt })),
          )),
        )
      }
      if (Date.now() > Date.parse(publishAt)) throw new Error('The posts fell due before all were scheduled.')
      return Math.max(...(await latenessOf(posts, project, network)))
    }

    // Repositories slow down as they grow, so each burst is set against the direct runs on both sides of it.
    await direct()
    const rounds = []
    let before = await direct()
    for (let round = 0; round < size(ROUNDS, 1); round++) {
      // Time to store and prepare them all, on a machine of this speed.
      const burst = await scheduled(5000 + 3 * before)
      const after = await direct()
      rounds.push({ burst, baseline: (before + after) / 2 })
      before = after
    }

    const posts = `${accounts.length * each} posts on ${accounts.length} accounts`
    report({
      name: `${posts}, written directly`,
      value: percentile(
        rounds.map(({ baseline }) => baseline),
        50,
      ),
      unit: 'ms',
    })
    report({
      name: `${posts}, scheduled`,
      value: percentile(
        rounds.map(({ burst }) => burst),
        50,
      ),
      unit: 'ms',
    })
    report({
      name: 'Scheduled over direct, median round',
      value: percentile(
        rounds.map(({ burst, baseline }) => burst / baseline),
        50,
      ),
      unit: 'times',
      atMost: 1.25,
    })
  },
}
