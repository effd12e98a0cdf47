import { sampleDirectWrites } from './harness/direct-writer'
import { latenessOf, reportLateness } from './harness/lateness'
import { scheduleSteadily } from './harness/steady-posts'
import type { Topic } from './harness/topic'

export const topic: Topic = {
  title: 'Lateness on an idle server',
  async run({ network, size, start, report }) {
    const count = size(200, 20)
    const project = await (await start()).createProject()
    const account = await project.connectAccount()

    const direct = await sampleDirectWrites(network, account, count / 2)
    const lateness = await latenessOf(await scheduleSteadily(project, account, count), project, network)

    reportLateness(report, direct, lateness)
  },
}
