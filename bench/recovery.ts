import { SECOND } from '@/lib/core/durations'
import { hang } from '../e2e/support/network/faults'
import { WRITES } from '../e2e/support/network/proxy'
import { timed } from './harness/measure'
import type { Topic } from './harness/topic'

export const topic: Topic = {
  title: 'After kill -9 between claiming a post and writing it',
  async run({ network, size, start, report }) {
    const tidings = await start()
    const project = await tidings.createProject()
    const account = await project.connectAccount()

    const restarts: number[] = []
    const recoveries: number[] = []
    for (let round = 0; round < size(3, 1); round++) {
      const claimed = network.proxy.once(hang, { account, method: WRITES })
      const post = await project.schedule(account)
      await claimed.done
      const recovery = await timed(async () => {
        await tidings.server.kill()
        restarts.push(await timed(() => tidings.server.start()))
        if ((await project.settled(post)).status !== 'published')
          throw new Error('The post was not published.')
      })
      recoveries.push(recovery)
    }

    report({ name: 'Starting again, slowest', value: Math.max(...restarts) / SECOND, unit: 's' })
    report({
      name: 'From the kill until that post is published, slowest',
      value: Math.max(...recoveries) / SECOND,
      unit: 's',
      atMost: 15,
    })
  },
}
