import { readdir, utimes } from 'node:fs/promises'
import { join } from 'node:path'
import { eq } from 'drizzle-orm'
import sharp from 'sharp'
import { expect, test } from 'vitest'
import { DAY, fromNow, HOUR } from '@/lib/core/durations'
import { newId } from '@/lib/core/ids'
import { media as mediaTable } from '@/lib/db/schema/media'
import { cleanUpMedia } from '@/lib/services/media/clean-up'
import { expectProblem, inSeconds } from '../../support'
import { asBlob, plainImage, sampleFile, uniqueVideo } from '../../support/media/samples'
import { setUpContent } from './stage'

const { client, upload, request, connectAccount, schedule, site, tidings, projectId } = await setUpContent()
const account = await connectAccount()
const { ctx } = tidings

let width = 10
const newImage = () => plainImage(++width).png().toBuffer()
const send = (body, headers) => request('/media', { method: 'POST', body, headers })
const storedKeys = async () => (await Array.fromAsync(ctx.files.list())).map(({ key }) => key).sort()

function form(...entries) {
  const data = new FormData()
  for (const [name, value] of entries) data.append(name, value)
  return data
}

test('a file is the same media, whether it comes raw, in a form, or many times at once', async () => {
  const file = asBlob(await newImage())
  const before = await storedKeys()
  const answers = await Promise.all([send(file), send(file), send(form(['note', 'Ignored'], ['file', file]))])
  expect(answers.map(({ status }) => status)).toEqual([201, 201, 201])
  const [first, ...others] = await Promise.all(answers.map((answer) => answer.json()))
  expect(first.media).toMatchObject({ kind: 'image', contentType: 'image/png', width, height: 80 })
  expect(others).toEqual([first, first])
  expect(await storedKeys()).toEqual([...before, first.media.id].sort())
})

const multipart = { 'content-type': 'multipart/form-data; boundary=b' }
const begunForm = '--b\r\nContent-Disposition: form-data; name="file"; filename="a.vtt"\r\n\r\nWEBVTT\n\n'
const clip = sampleFile('clip.mp4')

/** The clip lasts a second. With fewer ticks to the second, it lasts as many times longer. */
function slowedClip(times) {
  const slowed = Buffer.from(clip)
  const timescaleAt = slowed.indexOf('mdhd') + 16
  slowed.writeUInt32BE(Math.floor(slowed.readUInt32BE(timescaleAt) / times), timescaleAt)
  return slowed
}

test.each([
  [
    'a text file named .mp4',
    422,
    'MP4',
    () => send(form(['file', new File(['Notes'], 'a.mp4', { type: 'video/mp4' })])),
  ],
  ['a video cut short in its index', 422, 'damaged', () => send(clip.subarray(0, 300))],
  ['a video cut short in its frames', 422, 'damaged', () => send(clip.subarray(0, -5))],
  ['a video of over ten minutes', 422, '10 minutes', () => send(slowedClip(601))],
  ['captions in Latin-1', 422, 'UTF-8', () => send(Buffer.from('WEBVTT\n\ncafé', 'latin1'))],
  ['captions over the limit', 413, '20 kB', () => send(`WEBVTT\n\n${'a'.repeat(20_000)}`)],
  ['an image over the limit', 413, '50 MB', async () => send(Buffer.concat([await newImage()], 50_000_001))],
  ['a form without the field', 422, '"file"', () => send(form(['image', asBlob(clip)]))],
  [
    'a form with two files',
    422,
    'one at a time',
    () => send(form(['file', asBlob(clip)], ['file', asBlob(clip)])),
  ],
  ['a form cut short', 400, 'cut short', () => send(begunForm, multipart)],
  [
    'a form without a boundary',
    400,
    'malformed',
    () => send(begunForm, { 'content-type': 'multipart/form-data' }),
  ],
])('%s gets a %i, and nothing is stored', async (_, status, cause, attempt) => {
  const before = await storedKeys()
  expect((await expectProblem(attempt(), status)).detail).toContain(cause)
  expect(await storedKeys()).toEqual(before)
  expect(await readdir(join(ctx.config.dataDir, 'incoming'))).toEqual([])
})

test('validating stores nothing, nor does a post that is refused for another of its files or for its time', async () => {
  const before = await storedKeys()
  const good = { url: site.file(await newImage(), 'image/png') }
  await client.validatePost({ accountIds: [account.id], media: [good] })
  const json = { accountIds: [account.id], media: [good, { url: `${site.url}/gone` }] }
  const { errors } = await expectProblem(request('/posts', { json }), 422)
  expect(errors).toEqual([{ path: 'media.1.url', message: expect.stringContaining('404') }])
  await expectProblem(
    request('/posts', { json: { ...json, media: [good], publishAt: inSeconds(-3600) } }),
    422,
  )
  expect(await storedKeys()).toEqual(before)
  expect(await readdir(join(ctx.config.dataDir, 'incoming'))).toEqual([])
})

test('a file that was fetched for a post that then finds no slot is kept for an hour, not a week', async () => {
  const before = await storedKeys()
  const json = {
    accountIds: [account.id],
    media: [{ url: site.file(await newImage(), 'image/png') }],
    slot: 'next',
  }
  await expectProblem(request('/posts', { json }), 422)
  const id = (await storedKeys()).find((key) => !before.includes(key))
  const [{ keepUntil }] = await ctx.db.select().from(mediaTable).where(eq(mediaTable.id, id))
  expect(keepUntil <= fromNow(HOUR)).toBe(true)
})

test('files that do not go together are refused', async () => {
  const [image, video, captions] = await Promise.all([
    upload(await newImage()),
    upload(clip),
    upload('WEBVTT\n'),
  ])
  const cases = {
    'media.1': { media: [{ id: image.id }, { id: video.id }] },
    'media.0.id': { media: [{ id: captions.id }] },
    'media.0.captions': { media: [{ id: image.id, captions: [{ lang: 'en', mediaId: captions.id }] }] },
    'media.0.captions.0.mediaId': {
      media: [{ id: video.id, captions: [{ lang: 'en', mediaId: image.id }] }],
    },
    'link.mediaId': { link: { url: site.url, mediaId: video.id } },
    link: { link: site.url, media: [{ id: image.id }] },
  }
  for (const [path, fields] of Object.entries(cases)) {
    const { errors } = await expectProblem(
      request('/posts', { json: { accountIds: [account.id], ...fields } }),
      422,
    )
    expect(errors).toMatchObject([{ path }])
  }
})

test('a file is served whole or in ranges, and cannot run in a browser', async () => {
  const file = uniqueVideo()
  const { id } = await upload(file)
  const get = (range) => request(`/media/${id}/content`, { headers: range ? { range } : {} })
  const whole = await get()
  expect(await whole.bytes()).toEqual(await file.bytes())
  expect(Object.fromEntries(whole.headers)).toMatchObject({
    'content-type': 'video/mp4',
    'x-content-type-options': 'nosniff',
    'content-security-policy': expect.stringContaining('sandbox'),
  })
  for (const [range, start, end] of [
    ['4-7', 4, 7],
    ['3990-', 3990, 3999],
    ['-10', 3990, 3999],
    ['0-9999', 0, 3999],
  ]) {
    const part = await get(`bytes=${range}`)
    expect([part.status, part.headers.get('content-range')]).toEqual([206, `bytes ${start}-${end}/4000`])
    expect(await part.bytes()).toEqual(await file.slice(start, end + 1).bytes())
  }
  expect((await get('bytes=4000-')).status).toBe(416)
})

test.each(['\ufeff', 'WEBVTT\n\n'])("captions with SubRip's times after %j become WebVTT", async (start) => {
  const { id } = await upload(`${start}1\r\n00:00:01,000 --> 00:00:02,500\r\nAt 10:00:00,000`)
  const stored = await (await request(`/media/${id}/content`)).text()
  expect(stored).toBe('WEBVTT\n\n1\r\n00:00:01.000 --> 00:00:02.500\r\nAt 10:00:00,000')
})

test('an image has a thumbnail, and a video has none', async () => {
  const thumbnailOf = async (file) => request(`/media/${(await upload(file)).id}/content?size=thumbnail`)
  const answer = await thumbnailOf(await plainImage(1200, 600).ensureAlpha(0.5).png().toBuffer())
  expect(answer.headers.get('content-type')).toBe('image/webp')
  const { format, width, height, hasAlpha } = await sharp(await answer.bytes()).metadata()
  expect([format, width, height, hasAlpha]).toEqual(['webp', 480, 240, true])
  expect((await expectProblem(thumbnailOf(clip), 422)).errors).toMatchObject([{ path: 'size' }])
})

test('another project can neither read nor post a file, nor learn that it has been uploaded', async () => {
  const file = asBlob(await newImage())
  const { id } = await upload(file)
  const other = await tidings.createProject()
  await expectProblem(other.request(`/media/${id}/content`), 404)
  const json = { accountIds: [(await other.connectAccount()).id], media: [{ id }] }
  await expectProblem(other.request('/posts', { json }), 404)
  expect((await other.client.uploadMedia({ file })).media.id).not.toBe(id)
})

test('the clean-up deletes what nothing needs, and nothing else', async () => {
  const [unused, waiting, drafted, cancelled] = await Promise.all(
    [1, 2, 3, 4].map(async () => (await upload(await newImage())).id),
  )
  await schedule(account, { media: [{ id: waiting }], publishAt: inSeconds(86_400) })
  await client.saveDraft({ draftId: newId('drf'), content: { media: [{ id: drafted }] } })
  const post = await schedule(account, { media: [{ id: cancelled }], publishAt: inSeconds(86_400) })
  await client.cancelPost({ postId: post.id })
  for (const key of ['med_stray', 'med_arriving', 'unrelated']) await ctx.files.put(key, Buffer.from('a'), 1)
  for (const key of ['med_stray', 'unrelated', waiting]) {
    await utimes(join(ctx.config.dataDir, 'media', key), fromNow(-2 * DAY), fromNow(-2 * DAY))
  }

  async function keptOnceTimeIsUp() {
    await ctx.db
      .update(mediaTable)
      .set({ keepUntil: fromNow(-1) })
      .where(eq(mediaTable.projectId, projectId))
    await cleanUpMedia(ctx)
    return storedKeys()
  }
  await cleanUpMedia(ctx)
  expect(await storedKeys()).toContain(unused)
  expect(await storedKeys()).not.toContain('med_stray')
  const [{ keepUntil }] = await ctx.db.select().from(mediaTable).where(eq(mediaTable.id, cancelled))
  expect(keepUntil > fromNow(29 * DAY)).toBe(true)

  const kept = await keptOnceTimeIsUp()
  expect(kept).toEqual(expect.arrayContaining([waiting, drafted, 'med_arriving', 'unrelated']))
  expect(kept.filter((key) => key === unused || key === cancelled)).toEqual([])
  await expectProblem(request(`/media/${unused}`), 404)
})
