import { expect, test } from 'vitest'
import {
  eventually,
  expectNeverPublished,
  expectPublishedOnce,
  faults,
  inSeconds,
  WRITES,
  waitingFor,
} from '../../support'
import { sampleFile, uniqueVideo } from '../../support/media/samples'
import { setUpContent } from './stage'

const { client, project, publish, upload, connectAccount, schedule, network, proxy } = await setUpContent()
const { video } = network

async function accountWithVideo(behaviour = {}) {
  const account = await connectAccount()
  video.behave(account, behaviour)
  const file = uniqueVideo()
  return { account, bytes: Buffer.from(await file.bytes()), media: [{ id: (await upload(file)).id }] }
}

async function expectVideo(account, bytes) {
  const [{ value }] = await account.posts()
  expect(await account.blob(value.embed.video.ref.$link)).toEqual(bytes)
}

test.concurrent('a video goes out with its alt text, its shape and its captions', async () => {
  const { account, bytes, media } = await accountWithVideo()
  const vtt = '\ufeffWEBVTT\r\n\r\n00:00.000 --> 00:01.000\r\nÇa va\r\n'
  const captions = [{ lang: 'fr', mediaId: (await upload(vtt)).id }]
  const { embed } = (await publish(account, { media: [{ ...media[0], alt: 'Teal', captions }] })).value
  expect(embed).toMatchObject({
    $type: 'app.bsky.embed.video',
    alt: 'Teal',
    aspectRatio: { width: 320, height: 180 },
    captions: [{ lang: 'fr', file: { mimeType: 'text/vtt', size: Buffer.byteLength(vtt) } }],
  })
  await expectVideo(account, bytes)
  expect(String(await account.blob(embed.captions[0].file.ref.$link))).toContain('00:01.000\r\nÇa va')
})

test.concurrent('publishing now waits for processing, and a replay meanwhile shows pending', async () => {
  const processing = Promise.withResolvers()
  const { account, bytes, media } = await accountWithVideo({ processing: processing.promise })
  const order = { accountIds: [account.id], text: 'Slow', media, idempotencyKey: 'slow-video' }
  const first = client.createPost(order)
  await eventually(() => video.uploadsOf(account).length === 1)
  expect(await client.createPost(order)).toMatchObject({
    replayed: true,
    post: { targets: [{ status: 'pending' }] },
  })
  expect(await account.posts()).toEqual([])

  processing.resolve()
  expect((await first).post.targets).toMatchObject([{ status: 'published' }])
  await expectVideo(account, bytes)
  expect(video.uploadsOf(account)).toEqual([200])
})

test.concurrent('at the due instant one request is left', async () => {
  const { account, media } = await accountWithVideo()
  const post = await schedule(account, { media, publishAt: inSeconds(8) })
  await expectPublishedOnce(project, account, post)
  const atInstant = proxy
    .requests({ account })
    .filter(({ receivedAt }) => receivedAt >= Date.parse(post.dueAt))
  expect(atInstant.map(({ method }) => method)).toEqual(['putRecord'])
})

test.concurrent('a video that cannot be processed posts nothing, and says so', async () => {
  const { account, media } = await accountWithVideo({ failWith: 'encoding_failure' })
  const { error } = await expectNeverPublished(
    project,
    account,
    await schedule(account, { media }),
    'video_failed',
  )
  expect(error.message).toContain('encoding_failure')
  expect(video.uploadsOf(account)).toEqual([200])
})

test.concurrent("a job that failed through no fault of the video's is started again, but not for ever", async () => {
  const { account, media } = await accountWithVideo({ failWith: 'pds_upload_failure' })
  const post = await schedule(account, { media, publishAt: inSeconds(6) })
  await expectNeverPublished(project, account, post, 'video_failed')
  expect(video.uploadsOf(account)).toEqual([200, 200, 200])
})

test.concurrent('an unconfirmed email is reported ahead of time, and posts nothing', async () => {
  const { account, media } = await accountWithVideo({ emailUnconfirmed: true })
  await waitingFor(
    project,
    await schedule(account, { media, publishAt: inSeconds(1800) }),
    'email_unconfirmed',
  )
  await expectNeverPublished(project, account, await schedule(account, { media }), 'email_unconfirmed')
})

test.concurrent("when a retry is answered with already_exists, that job's result is used", async () => {
  const { account, bytes, media } = await accountWithVideo({ loseReply: true })
  await expectPublishedOnce(project, account, await schedule(account, { media }))
  expect(video.uploadsOf(account)).toEqual([200, 409])
  await expectVideo(account, bytes)
})

test.concurrent('a video that the PDS has dropped is processed again, since a MOV cannot be posted as it is', async () => {
  const account = await connectAccount()
  const media = [{ id: (await upload(sampleFile('upright.mov'))).id }]
  proxy.once(faults.respond(400, { error: 'BlobNotFound' }), { account, method: WRITES })
  const { embed } = (await publish(account, { media })).value
  expect(embed).toMatchObject({ video: { mimeType: 'video/mp4' }, aspectRatio: { width: 180, height: 320 } })
  expect(video.uploadsOf(account)).toEqual([200, 200])
  expect(await upload(await account.blob(embed.video.ref.$link))).toMatchObject({ kind: 'video' })
})
