import { setTimeout as sleep } from 'node:timers/promises'
import { writeDirectly } from './harness/direct-writer'
import { latenessOf } from './harness/lateness'
import { percentile, timed } from './harness/measure'
import { SPACING_MS, scheduleSteadily } from './harness/steady-posts'
import type { Topic } from './harness/topic'

export const topic: Topic = {
  title: 'Lateness on an idle server',
  async run({ network, size, start, report }) {
    const count = size(200, 20)
    const project = await (await start()).createProject()
    const account = await project.connectAccount()

    const direct: number[] = []
    for (let index = 0; index < count / 2; index++) {
      direct.push(await timed(() => writeDirectly(network, account)))
      await sleep(SPACING_MS)
    }
    const lateness = await latenessOf(await scheduleSteadily(project, account, count), project, network)

    report({ name: 'A direct write, median', value: percentile(direct, 50), unit: 'ms' })
    report({ name: 'A direct write, 99th percentile', value: percentile(direct, 99), unit: 'ms' })
    report({ name: 'From the instant to the commit, median', value: percentile(lateness, 50), unit: 'ms' })
    report({
      name: 'From the instant to the commit, 99th percentile',
      value: percentile(lateness, 99),
      unit: 'ms',
      atMost: 100,
    })
  },
}
