import sharp from 'sharp'
import { expect, test } from 'vitest'
import { eventually, expectProblem, inSeconds, rewind, serve } from '../../support'
import { noisyImage, plainImage } from '../../support/media/samples'
import { setUpContent } from './stage'

const { client, publish, upload, request, connectAccount, schedule, settled, site, tidings } =
  await setUpContent()
const account = await connectAccount()
const picture = site.file(await plainImage(1200, 630).jpeg().toBuffer(), 'image/jpeg')

const cardOf = async (fields) =>
  (await publish(account, { text: 'Read this', ...fields })).value.embed?.external
const widthOf = async ({ thumb }) => (await sharp(await account.blob(thumb.ref.$link)).metadata()).width
const preview = async (url) => (await client.previewCard({ url })).card

test("the text's last URL gets the card, unless there is media or the link is null", async () => {
  const url = site.article('Opening hours', picture)
  const text = `${site.article('Not this')} and ${url}.`
  const card = await cardOf({ text })
  expect(card).toMatchObject({ uri: url, title: 'Opening hours', description: 'All about it.' })
  expect(await widthOf(card)).toBe(1200)
  expect(await cardOf({ text, link: null })).toBeUndefined()
  expect(await cardOf({ text, media: [{ url: picture }] })).toBeUndefined()
})

test('a page that is down, or whose image is a 404, gives as much of a card as there is', async () => {
  const down = site.route((_, response) => response.writeHead(503).end('<title>Down</title>'))
  expect(await cardOf({ link: down })).toEqual({ uri: down, title: '', description: '' })
  const link = site.article('No picture', '/gone.jpg')
  expect(await cardOf({ link })).toEqual({ uri: link, title: 'No picture', description: 'All about it.' })
})

test('a page that goes up after the first try still gets its card', async () => {
  const launched = site.article('Launched')
  let requests = 0
  const link = site.route((_, response) =>
    response.writeHead(++requests === 1 ? 404 : 302, { location: launched }).end(),
  )
  const post = await schedule(account, { link, publishAt: inSeconds(300) })
  await eventually(
    async () => (await client.getPost({ postId: post.id })).post.targets[0].nextAttemptAt !== null,
  )
  await rewind(tidings.ctx, post, 300_000)
  const { value } = await account.record((await settled(post)).targets[0].uri)
  expect(value.embed.external).toMatchObject({ uri: link, title: 'Launched' })
})

test('a card can be written by hand, and its image is fitted to the lower limit of cards', async () => {
  const image = await upload(await noisyImage(1400, 1000).jpeg().toBuffer())
  expect(image.bytes).toBeGreaterThan(1_000_000)
  let requests = 0
  const url = site.route((_, response) => response.end(String(++requests)))
  const card = await cardOf({
    link: { url, title: 'Soon', description: 'Not public yet', mediaId: image.id },
  })
  expect(card).toMatchObject({ uri: url, title: 'Soon', description: 'Not public yet' })
  expect((await account.blob(card.thumb.ref.$link)).length).toBeLessThanOrEqual(1_000_000)
  expect(requests).toBe(0)
})

test('a preview can be edited and posted', async () => {
  const card = await preview(site.article('Menu', new URL(picture).pathname))
  const posted = await cardOf({ link: { ...card, title: `${card.title} for May` } })
  expect(posted.title).toBe('Menu for May')
  expect(await widthOf(posted)).toBe(1200)
})

test.each([
  [
    'plain HTML',
    '<TITLE> Fish &amp;\n chips </TITLE><meta name="Description" content="Hot">',
    'Fish & chips',
    'Hot',
  ],
  ['Latin-1', Buffer.from('<meta charset="iso-8859-1"><title>Café</title>', 'latin1'), 'Café', ''],
  ['control characters', '<meta charset="nonsense"><title>a\0b\u0007c</title>', 'a b c', ''],
  ['no end', `<title>Long</title>${'<p>text'.repeat(500_000)}`, 'Long', ''],
  ['endless nesting', `<title>Deep</title>${'<div>'.repeat(300_000)}`, 'Deep', ''],
])('a page with %s is read', async (_, html, title, description) => {
  expect(await preview(site.file(html, 'text/html'))).toMatchObject({ title, description, mediaId: null })
})

test('pages that never answer get a clear answer, and hold up no other post', async () => {
  let waiting = 0
  const url = site.route((_, response) => {
    waiting++
    response.once('close', () => waiting--)
  })
  const previewed = expectProblem(request('/cards/preview', { json: { url } }), 422)
  const cards = Promise.all(Array.from({ length: 5 }, () => cardOf({ link: url })))
  await eventually(() => waiting === 6, { intervalMs: 10 })
  await publish(account, { text: 'Meanwhile' })
  expect(waiting).toBe(6)
  expect((await previewed).detail).toContain('did not answer within 5 s')
  expect(await cards).toEqual(Array(5).fill({ uri: url, title: '', description: '' }))
})

test('a redirect to a private address that is not trusted is not followed', async () => {
  let reached = 0
  const inner = await serve((_, response) => response.end(`<title>${++reached}</title>`))
  const url = site.route((_, response) => response.writeHead(302, { location: inner.url }).end())
  await tidings.restart({ TRUSTED_HOSTS: `localhost,${new URL(site.url).host}` })

  const refusal = { code: 'address_refused', detail: expect.stringContaining('TRUSTED_HOSTS') }
  expect(await expectProblem(request('/cards/preview', { json: { url } }), 422)).toMatchObject(refusal)
  const json = { accountIds: [account.id], media: [{ url }] }
  expect(await expectProblem(request('/posts', { json }), 422)).toMatchObject(refusal)
  expect(await cardOf({ link: url })).toEqual({ uri: url, title: '', description: '' })
  expect((await cardOf({ link: site.article('Private picture', inner.url) })).thumb).toBeUndefined()
  expect(reached).toBe(0)
  await inner.close()
})
