import { execFile } from 'node:child_process'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import type { Post } from '@/lib/client'
import { MAX_UPLOAD_BYTES } from '@/lib/contract/media'
import { asBlob, noisyImage, sampleFile, uniqueVideo } from '../e2e/support/media/samples'
import { startSite } from '../e2e/support/media/site'
import type { PostInput, TestProject } from '../e2e/support/tidings/project'
import type { SpawnedTidings } from '../e2e/support/tidings/spawned'
import { latenessOf } from './harness/lateness'
import { percentile, sample } from './harness/measure'
import { SPACING_MS } from './harness/steady-posts'
import type { Bench, Topic } from './harness/topic'

/** For each post, so that all are prepared before the first is due. */
const PREPARATION_MS = 150

async function measureLateness(
  { network, size, report }: Bench,
  project: TestProject,
  kind: string,
  fields: Partial<PostInput>,
): Promise<void> {
  const count = size(100, 8)
  const account = await project.connectAccount()
  const start = Date.now() + 6000 + count * PREPARATION_MS
  const posts: Post[] = []
  for (let index = 0; index < count; index++) {
    posts.push(
      await project.schedule(account, {
        ...fields,
        publishAt: new Date(start + index * SPACING_MS).toISOString(),
      }),
    )
  }
  const lateness = await latenessOf(posts, project, network)
  const requests = network.proxy.requests({ account }).filter(({ receivedAt }) => receivedAt >= start)
  report({ name: `${kind}: to the commit, median`, value: percentile(lateness, 50), unit: 'ms' })
  report({
    name: `${kind}: to the commit, 99th percentile`,
    value: percentile(lateness, 99),
    unit: 'ms',
    atMost: 250,
  })
  report({
    name: `${kind}: requests at the instant`,
    value: requests.length / count,
    unit: 'a post',
    atMost: 1,
  })
}

/** How far the server's resident memory rises during some work, in megabytes. */
async function memoryAddedBy({ server }: SpawnedTidings, work: () => Promise<unknown>): Promise<number> {
  const resident = async (): Promise<number> =>
    (Number((await promisify(execFile)('ps', ['-o', 'rss=', '-p', String(server.pid)])).stdout) * 1024) / 1e6
  const before = await resident()
  const finished = work().then(() => true)
  let peak = before
  while (!(await Promise.race([finished, sleep(20, false)]))) peak = Math.max(peak, await resident())
  return peak - before
}

async function measureLargeVideo({ size, start, report }: Bench): Promise<void> {
  const tidings = await start()
  const project = await tidings.createProject()
  const account = await project.connectAccount()
  // Memory that starting took and has since given back would hide some of the rise.
  await sleep(size(20_000, 0))
  const file = uniqueVideo(size(MAX_UPLOAD_BYTES.video, 10_000_000))
  const value = await memoryAddedBy(tidings, async () => {
    const { media } = await project.client.uploadMedia({ file })
    const { post } = await project.client.createPost({ accountIds: [account.id], media: [{ id: media.id }] })
    if (post.status !== 'published') throw new Error(`The large video is ${post.status}.`)
  })
  report({
    name: `Memory added by uploading and posting ${file.size / 1e6} MB of video`,
    value,
    unit: 'MB',
    atMost: 100,
  })
  await tidings.server.terminate()
}

export const topic: Topic = {
  title: 'Images, cards, threads and video',
  async run(bench) {
    await measureLargeVideo(bench)

    const project = await (await bench.start()).createProject()
    const upload = async (file: Blob): Promise<{ id: string }> => ({
      id: (await project.client.uploadMedia({ file })).media.id,
    })
    const photo = await noisyImage(1200, 630, 8).jpeg().toBuffer()
    const site = await startSite()
    const kinds = {
      Image: { media: [await upload(asBlob(photo))] },
      Card: { link: site.article('Opening hours', site.file(photo, 'image/jpeg')) },
      'Thread of 5': { thread: Array.from({ length: 4 }, (_, part) => ({ text: `Part ${part + 2} #news` })) },
      Video: { media: [await upload(uniqueVideo(1_000_000))] },
    }
    for (const [kind, fields] of Object.entries(kinds)) await measureLateness(bench, project, kind, fields)
    await site.close()

    const files = {
      'a 12-megapixel photo': asBlob(await noisyImage(4000, 3000, 8).jpeg({ quality: 92 }).toBuffer()),
      'a small HEIC': asBlob(sampleFile('sideways.heic')),
    }
    for (const [name, file] of Object.entries(files)) {
      const times = await sample(bench.size(5, 1), () => upload(file))
      bench.report({ name: `Uploading ${name}, median`, value: percentile(times, 50), unit: 'ms' })
    }
  },
}
