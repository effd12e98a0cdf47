import { writeDirectly } from './harness/direct-writer'
import { percentile, timed } from './harness/measure'
import type { Topic } from './harness/topic'

export const topic: Topic = {
  title: 'Publishing now',
  async run({ network, size, start, report }) {
    const project = await (await start()).createProject()
    const account = await project.connectAccount()
    async function publish(key: string): Promise<void> {
      const { post } = await project.client.createPost({
        accountIds: [account.id],
        text: key,
        idempotencyKey: key,
      })
      if (post.status !== 'published') throw new Error(`${post.id} is ${post.status}.`)
    }

    const direct: number[] = []
    const throughTidings: number[] = []
    for (let index = 0; index < size(300, 20); index++) {
      direct.push(await timed(() => writeDirectly(network, account)))
      throughTidings.push(await timed(() => publish(`Notice ${index}`)))
    }

    const [baseline, median] = [percentile(direct, 50), percentile(throughTidings, 50)]
    report({ name: 'A direct write, median', value: baseline, unit: 'ms' })
    report({ name: 'POST /posts, median', value: median, unit: 'ms' })
    report({ name: 'Added by Tidings', value: median - baseline, unit: 'ms', atMost: 20 })
  },
}
