import { sleepUntil } from '../e2e/support/eventually'
import { noisyImage } from '../e2e/support/media/samples'
import { hang } from '../e2e/support/network/faults'
import { sampleDirectWrites } from './harness/direct-writer'
import { latenessOf, reportLateness } from './harness/lateness'
import { scheduleSteadily } from './harness/steady-posts'
import type { Topic } from './harness/topic'
import { addWaitingPosts } from './harness/waiting-posts'

export const topic: Topic = {
  title: 'Lateness with posts waiting, large photos uploading and an account that hangs',
  async run(bench) {
    const { network, size, report } = bench
    const tidings = await bench.start()
    const project = await tidings.createProject()
    const [account, hanging] = await Promise.all([project.connectAccount(), project.connectAccount()])
    const count = size(100_000, 1000)
    await addWaitingPosts(bench, tidings, {
      projectId: project.projectId,
      accounts: [account, hanging],
      count,
    })
    const photo = new Blob([
      new Uint8Array(await noisyImage(6000, 4000, 10).jpeg({ quality: 95 }).toBuffer()),
    ])

    network.proxy.always(hang, { account: hanging })
    for (let stuck = 0; stuck < 50; stuck++) await project.schedule(hanging)
    const posts = await scheduleSteadily(project, account, size(200, 20))
    await sleepUntil(posts[0]?.dueAt ?? 0)

    let uploads = 0
    let finished = false
    async function keepUploading(): Promise<void> {
      for (; !finished; uploads++) await project.client.uploadMedia({ file: photo })
    }
    const uploading = keepUploading()
    const lateness = await latenessOf(posts, project, network)
    const direct = await sampleDirectWrites(network, account, posts.length / 2)
    finished = true
    await uploading

    report({ name: 'Waiting', value: count, unit: 'posts' })
    report({
      name: `Uploaded meanwhile, of ${Math.round(photo.size / 1e6)} MB and 24 megapixels`,
      value: uploads,
      unit: 'photos',
    })
    reportLateness(report, direct, lateness)
  },
}
