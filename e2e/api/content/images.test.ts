import { join } from 'node:path'
import { crc32 } from 'node:zlib'
import sharp from 'sharp'
import { expect, test } from 'vitest'
import { decodeHeic } from '@/lib/media/fitting/decode-heic'
import { eventually, expectProblem, faults, inSeconds, WRITES } from '../../support'
import { asBlob, noisyImage, plainImage, sampleFile } from '../../support/media/samples'
import { setUpContent } from './stage'

const { client, publish, upload, request, connectAccount, settled, site, proxy } = await setUpContent()
const account = await connectAccount()

/** The image as the PDS holds it. */
async function posted(file) {
  const { value } = await publish(account, { media: [{ id: (await upload(file)).id, alt: 'A test card' }] })
  const [{ image, alt, aspectRatio }] = value.embed.images
  const bytes = await account.blob(image.ref.$link)
  const metadata = await sharp(bytes).metadata()
  expect(alt).toBe('A test card')
  expect(aspectRatio).toEqual({ width: metadata.width, height: metadata.height })
  expect(image).toMatchObject({ mimeType: `image/${metadata.format}`, size: bytes.length })
  return { bytes, ...metadata }
}

async function expectPixel(bytes, left, top, colour) {
  const pixel = await sharp(bytes).extract({ left, top, width: 1, height: 1 }).raw().toBuffer()
  for (const [channel, value] of colour.entries()) expect(Math.abs(pixel[channel] - value)).toBeLessThan(30)
}

/** Red on the left, and marked to be turned clockwise, which puts red on top. */
async function sideways(format) {
  if (format === 'heic') return sampleFile('sideways.heic')
  return plainImage(64, 64, 'red')
    .extend({ right: 64, background: 'blue' })
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD0: { Make: 'Secret camera' }, IFD3: { GPSLatitude: '51/1 30/1 0/1' } })
    .toFormat(format)
    .toBuffer()
}

test.each(['jpeg', 'png', 'webp', 'avif', 'heic'])(
  'a sideways %s goes out upright, without metadata',
  async (format) => {
    const original = await sideways(format)
    expect(original.includes('Secret camera')).toBe(true)
    const { bytes, width, height, exif, xmp, orientation } = await posted(original)
    expect({ width, height, exif, xmp, orientation }).toEqual({ width: 64, height: 128 })
    expect(bytes.includes('Secret camera')).toBe(false)
    await expectPixel(bytes, 32, 16, [255, 0, 0])
    await expectPixel(bytes, 32, 112, [0, 0, 255])
  },
)

const frames = () =>
  Promise.all(['teal', 'red'].map((colour) => plainImage(120, 80, colour).png().toBuffer()))

test.each([
  ['CMYK', () => plainImage().toColourspace('cmyk').jpeg().toBuffer(), [0, 128, 128]],
  ['16 bits', () => plainImage().toColourspace('rgb16').png().toBuffer(), [0, 128, 128]],
  ['a wide gamut', () => plainImage().withIccProfile('p3').jpeg().toBuffer(), [0, 128, 128]],
  ['greys', () => plainImage(120, 80, 'grey').toColourspace('b-w').jpeg().toBuffer(), [128, 128, 128]],
  ['transparency', () => plainImage().ensureAlpha(0.5).png().toBuffer(), [0, 128, 128, 128]],
  [
    'animation',
    async () =>
      sharp(await frames(), { join: { animated: true } })
        .gif()
        .toBuffer(),
    [0, 128, 128],
  ],
  [
    'the brand of an animated AVIF',
    async () => (await plainImage().avif().toBuffer()).fill('avis', 8, 12),
    [0, 128, 128],
  ],
  [
    'the wrong content type',
    async () => asBlob(await plainImage().webp().toBuffer(), 'video/mp4'),
    [0, 128, 128],
  ],
])('an image with %s looks the same', async (_, make, colour) => {
  const { bytes, width, height } = await posted(await make())
  expect([width, height]).toEqual([120, 80])
  await expectPixel(bytes, 60, 40, colour)
})

test('a photo a little over the limit keeps all its pixels, and nearly all the room', async () => {
  const original = await noisyImage(1400, 1000).jpeg({ quality: 95, chromaSubsampling: '4:4:4' }).toBuffer()
  expect(original.length).toBeGreaterThan(2_000_000)
  const { bytes, width } = await posted(original)
  expect(width).toBe(1400)
  expect(bytes.length).toBeLessThanOrEqual(2_000_000)
  expect(bytes.length).toBeGreaterThan(1_800_000)
})

test('a photo far over the limit is scaled down, in proportion', async () => {
  const original = await noisyImage(4200, 2100, 70).jpeg({ quality: 100 }).toBuffer()
  expect(original.length).toBeGreaterThan(10_000_000)
  const { bytes, width, height } = await posted(original)
  expect(width / height).toBeCloseTo(2, 2)
  expect(bytes.length).toBeLessThanOrEqual(2_000_000)
  expect(bytes.length).toBeGreaterThan(1_800_000)
})

test.each([
  [4, 'app.bsky.embed.images'],
  [5, 'app.bsky.embed.gallery'],
  [10, 'app.bsky.embed.gallery'],
])('%i images keep their order in %s', async (count, $type) => {
  const widths = Array.from({ length: count }, (_, index) => 100 + index)
  const media = []
  for (const width of widths) media.push({ id: (await upload(await plainImage(width).png().toBuffer())).id })
  const { embed } = (await publish(account, { media })).value
  expect(embed.$type).toBe($type)
  const blobs = await Promise.all(
    (embed.images ?? embed.items).map(({ image }) => account.blob(image.ref.$link)),
  )
  expect(await Promise.all(blobs.map(async (blob) => (await sharp(blob).metadata()).width))).toEqual(widths)
})

test('a URL is fetched when the post is created, so it may rot afterwards', async () => {
  const image = await plainImage(77).png().toBuffer()
  let requests = 0
  const url = site.route((_, response) =>
    ++requests === 1 ? response.end(image) : response.writeHead(404).end(),
  )
  const { value } = await publish(account, { media: [{ url }], publishAt: inSeconds(1) })
  expect((await sharp(await account.blob(value.embed.images[0].image.ref.$link)).metadata()).width).toBe(77)
  expect(requests).toBe(1)
})

test('an image that the PDS has dropped is uploaded again', async () => {
  const other = await connectAccount()
  proxy.once(faults.respond(400, { error: 'BlobNotFound' }), { account: other, method: WRITES })
  await publish(other, {
    media: [await upload(await plainImage().png().toBuffer())].map(({ id }) => ({ id })),
  })
  expect(proxy.requests({ account: other, method: 'uploadBlob' })).toHaveLength(2)
})

test('images are uploaded ahead, and those that got through are not sent twice', async () => {
  const other = await connectAccount()
  const media = []
  for (const width of [11, 12, 13])
    media.push({ id: (await upload(await plainImage(width).png().toBuffer())).id })
  proxy.once(faults.failBeforeCommit, { account: other, method: 'uploadBlob' })
  const { post } = await client.createPost({ accountIds: [other.id], media, publishAt: inSeconds(8) })
  await eventually(async () => (await other.posts()).length === 1)
  expect((await settled(post)).status).toBe('published')
  expect(proxy.requests({ account: other, method: 'uploadBlob' })).toHaveLength(4)
  const atInstant = proxy
    .requests({ account: other })
    .filter(({ receivedAt }) => receivedAt >= Date.parse(post.dueAt))
  expect(atInstant.map(({ method }) => method)).toEqual(['putRecord'])
})

/** A small PNG whose header claims 50,000 by 50,000 pixels. */
async function bomb() {
  const png = await plainImage().png().toBuffer()
  png.writeUInt32BE(50_000, 16)
  png.writeUInt32BE(50_000, 20)
  png.writeUInt32BE(crc32(png.subarray(12, 29)), 29)
  return png
}

const half = (bytes) => bytes.subarray(0, bytes.length / 2)

test.each([
  ['a JPEG cut short', async () => half(await noisyImage(200, 200).jpeg().toBuffer()), 'damaged'],
  ['a PNG cut short', async () => half(await noisyImage(200, 200).png().toBuffer()), 'damaged'],
  ['a HEIC cut short', () => half(sampleFile('sideways.heic')), 'damaged'],
  ['a decompression bomb', bomb, '50000 by 50000'],
  ['an SVG', () => '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>', 'JPEG, PNG'],
  ['an empty file', () => '', 'empty'],
])('%s is refused, by upload and by URL', async (_, make, cause) => {
  const body = await make()
  const refusal = { code: 'invalid_media', detail: expect.stringContaining(cause) }
  expect(await expectProblem(request('/media', { method: 'POST', body }), 422)).toMatchObject(refusal)
  const json = { accountIds: [account.id], media: [{ url: site.file(body, 'image/png') }] }
  const problem = await expectProblem(request('/posts', { json }), 422)
  expect(problem).toMatchObject({ ...refusal, errors: [{ path: 'media.0.url' }] })
})

test('a HEIC leaves its decoder smaller, with its colours in place', async () => {
  const path = join(import.meta.dirname, '../../support/media/sideways.heic')
  const { data, raw } = await decodeHeic(path, { maxSide: 40, maxPixels: 128 * 64 })
  expect(raw).toEqual({ width: 21, height: 42, channels: 3 })
  const png = await sharp(data, { raw }).png().toBuffer()
  await expectPixel(png, 20, 18, [234, 51, 35])
  await expectPixel(png, 0, 24, [0, 0, 245])
  expect((await decodeHeic(path, { maxSide: 40, maxPixels: 128 * 63 })).data).toBeNull()
})
