import { existsSync } from 'node:fs'
import { join } from 'node:path'
import pLimit from 'p-limit'
import { afterAll, expect, test } from 'vitest'
import { createS3Store } from '@/lib/media/s3-store'
import { setUpContent } from '../api/content/stage'
import { plainImage, uniqueVideo } from '../support/media/samples'
import { testFileStore } from '../support/media/store-behaviour'
import { startSeaweedFs } from './seaweedfs'

const { s3, stop } = await startSeaweedFs()
afterAll(stop)
const store = createS3Store(s3)
const { publish, upload, request, connectAccount, tidings } = await setUpContent({
  S3_ENDPOINT: s3.endpoint,
  S3_BUCKET: s3.bucket,
  S3_ACCESS_KEY_ID: s3.accessKeyId,
  S3_SECRET_ACCESS_KEY: s3.secretAccessKey,
})

testFileStore(store)

test('lists past the end of a page', async () => {
  const keys = Array.from({ length: 1005 }, (_, index) => `page_${index}`)
  await pLimit(8).map(keys, (key) => store.put(key, Buffer.from('a'), 1))
  const listed = (await Array.fromAsync(store.list())).map(({ key }) => key)
  expect(listed.filter((key) => key.startsWith('page_')).sort()).toEqual(keys.sort())
})

test('a wrong secret or bucket is an error, not a missing file', async () => {
  await expect(createS3Store({ ...s3, secretAccessKey: 'wrong' }).get('med_a')).rejects.toThrow('403')
  await expect(createS3Store({ ...s3, bucket: 'absent' }).get('med_a')).rejects.toThrow('NoSuchBucket')
})

test('images and video are served and published from the bucket', async () => {
  const account = await connectAccount()
  const file = uniqueVideo(2_000_000)
  const [image, video] = await Promise.all([upload(await plainImage().png().toBuffer()), upload(file)])
  const part = await request(`/media/${video.id}/content`, { headers: { range: 'bytes=4-7' } })
  expect(await part.text()).toBe('ftyp')

  await publish(account, { media: [{ id: image.id }], thread: [{ media: [{ id: video.id }] }] })
  const [first, second] = (await account.posts()).map(({ value }) => value.embed)
  expect(await account.blob(first.images[0].image.ref.$link)).toHaveLength(image.bytes)
  expect((await account.blob(second.video.ref.$link)).equals(await file.bytes())).toBe(true)
  expect(existsSync(join(tidings.ctx.config.dataDir, 'media'))).toBe(false)
})
