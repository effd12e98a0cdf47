import type { Locator } from '@playwright/test'
import { plainImage, sampleFile } from '../../support/media/samples'
import { startSite } from '../../support/media/site'
import { expect, expectAccessible, test } from '../support'
import { textsOn } from '../support/arrange'
import { button } from '../support/find'
import {
  type ChosenFile,
  chooseFiles,
  describe,
  expectSaved,
  part,
  picture,
  publish,
  publishButton,
  textField,
  write,
} from './screen'

const web = await startSite()
const ADD_MEDIA = 'Add images or a video'

/** Hands a file to the page as the clipboard or a drag would. */
async function hand(target: Locator, how: 'paste' | 'drop', { name, mimeType, buffer }: ChosenFile) {
  await target.evaluate(
    (element, { how, name, type, bytes }) => {
      const data = new DataTransfer()
      data.items.add(new File([new Uint8Array(bytes)], name, { type }))
      const init = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data }
      element.dispatchEvent(how === 'paste' ? new ClipboardEvent(how, init) : new DragEvent(how, init))
    },
    { how, name, type: mimeType, bytes: [...buffer] },
  )
}

test('a thread with images and alt text', async ({ page, project }) => {
  const account = await project.connectAccount()
  await project.client.updateAccount({ accountId: account.id, defaults: { requireAltText: true } })
  await write(page, 'Three loaves')
  await chooseFiles(button(page, ADD_MEDIA), [await picture(401), await picture(402)])
  await hand(textField(page), 'paste', await picture(403))
  await expect(button(page, 'Alt text required')).toHaveCount(3)
  for (const alt of ['Rye', 'Spelt', 'Barley']) await describe(part(page, 1), alt)
  await button(page, 'Move file 3 earlier').click()
  const tiles = page.getByRole('list', { name: 'Media' }).getByRole('listitem')
  await tiles.first().dragTo(tiles.last())

  await button(page, 'Add to thread').click()
  await page.getByLabel('Part 2 text').fill('And a cake')
  await hand(part(page, 2), 'drop', await picture(404))
  await expect(button(page, 'Alt text required')).toBeVisible()
  await publishButton(page).click()
  await expect(page.getByRole('alert').filter({ hasText: 'Part 2, file 1' })).toBeVisible()
  await expectAccessible(page)
  await describe(part(page, 2), 'Plum cake')
  await expectSaved(page)
  await page.reload()
  await publish(page)

  const image = (alt: string, width: number) => ({ alt, aspectRatio: { width, height: 300 } })
  const [first, second] = await account.posts()
  expect(first?.value).toMatchObject({
    text: 'Three loaves',
    embed: { images: [image('Barley', 403), image('Spelt', 402), image('Rye', 401)] },
  })
  expect(second?.value).toMatchObject({
    text: 'And a cake',
    reply: { parent: { uri: first?.uri } },
    embed: { images: [image('Plum cake', 404)] },
  })
})

test('a post waits for its upload, and a file that is refused costs no text', async ({ page, project }) => {
  const account = await project.connectAccount()
  await write(page, 'No picture after all')
  await chooseFiles(button(page, ADD_MEDIA), [
    { name: 'notes.png', mimeType: 'image/png', buffer: Buffer.from('Not a picture') },
  ])
  await expect(page.getByText('notes.png was not added').first()).toBeVisible()

  await page.route('**/api/v1/media', () => {})
  await chooseFiles(button(page, ADD_MEDIA), [await picture(400)])
  await expect(page.getByRole('progressbar', { name: 'Uploading 400.png' })).toBeVisible()
  await expectAccessible(page)
  await publishButton(page).click()
  await expect(page.getByText('Wait for the upload to finish')).toBeVisible()
  await button(page, 'Cancel 400.png').click()
  await button(page, 'Add to thread').click()
  await chooseFiles(button(part(page, 2), ADD_MEDIA), [await picture(401)])
  await button(part(page, 2), 'Remove this part').click()
  await expect(page.getByText('401.png was not added').first()).toBeVisible()
  await publish(page)
  expect((await account.posts()).map(({ value }) => [value.text, value.embed])).toEqual([
    ['No picture after all', undefined],
  ])
})

test('a card, a quote and a video', async ({ page, context, project }) => {
  const account = await project.connectAccount()
  const [quoted] = (await project.client.createPost({ accountIds: [account.id], text: 'Worth quoting' })).post
    .targets
  const url = web.article('The new oven', web.file(await plainImage().png().toBuffer(), 'image/png'))
  await context.grantPermissions(['clipboard-read', 'clipboard-write'])
  await write(page, 'Read')
  await page.evaluate((text) => navigator.clipboard.writeText(text), url)
  await textField(page).press('ControlOrMeta+v')
  await textField(page).fill('Read all about it')
  await expect(page.getByRole('figure', { name: 'Link card' })).toContainText('The new oven')
  await button(page, 'Edit the card').click()
  await page.getByLabel('Title').fill('Our new oven')
  await expectAccessible(page)
  await button(page, 'Done').click()

  await button(part(page, 1), 'Add to thread').click()
  await page.keyboard.insertText(`Still true ${quoted?.url}`)
  await button(page, 'Turn the link into a quote').click()
  await expect(page.getByRole('figure', { name: 'Quoting' })).toContainText('Worth quoting')

  await button(part(page, 2), 'Add to thread').click()
  await chooseFiles(button(part(page, 3), ADD_MEDIA), [
    { name: 'clip.mp4', mimeType: 'video/mp4', buffer: sampleFile('clip.mp4') },
  ])
  await button(page, 'Add alt text').click()
  await page.getByRole('textbox', { name: 'Alt text' }).fill('Dough rising')
  const captions = Buffer.from('WEBVTT\n\n00:00.000 --> 00:01.000\nIt rises.\n')
  await chooseFiles(button(page, 'Add a VTT or SRT file'), [
    { name: 'clip.vtt', mimeType: 'text/vtt', buffer: captions },
  ])
  await page.getByLabel('Language of captions 1').selectOption('French')
  await expectAccessible(page)
  await button(page, 'Done').click()
  await expectAccessible(page)
  await publish(page)

  expect((await account.posts()).slice(1).map(({ value }) => value)).toMatchObject([
    {
      text: 'Read all about it',
      embed: {
        external: { uri: url, title: 'Our new oven', description: 'All about it.', thumb: { $type: 'blob' } },
      },
    },
    { text: 'Still true', embed: { $type: 'app.bsky.embed.record', record: { uri: quoted?.uri } } },
    {
      text: '',
      embed: { video: { mimeType: 'video/mp4' }, alt: 'Dough rising', captions: [{ lang: 'fr' }] },
    },
  ])
})

test('a card that is removed stays away, though its link is in the text', async ({ page, project }) => {
  const account = await project.connectAccount()
  await write(page, `See ${web.url}/not-public-yet`)
  await expect(page.getByRole('figure', { name: 'Link card' })).toContainText('The page gave no title')
  await button(page, 'Remove the card').click()
  await publish(page)
  expect((await account.posts()).map(({ value }) => [value.facets?.length, value.embed])).toEqual([
    [1, undefined],
  ])
})

test('markup in text, alt text and card titles is shown as text', async ({ page, project }) => {
  const account = await project.connectAccount()
  const markup = '</textarea><b id=made>bold</b> & <img id=made src=x>'
  await write(page, `${markup} ${web.article(markup)}`)
  await expect(page.getByRole('figure', { name: 'Link card' })).toContainText(markup)
  await button(page, 'Add to thread').click()
  await page.getByLabel('Part 2 text').fill(markup)
  await chooseFiles(button(part(page, 2), ADD_MEDIA), [await picture(400)])
  await describe(part(page, 2), markup)
  await expect(page.getByRole('button', { name: 'Edit alt text' })).toContainText(markup)
  await expect(page.locator('#made')).toHaveCount(0)
  await expectSaved(page)

  await page.goto('/drafts')
  const link = page.getByRole('link', { name: markup })
  await expect(link).toBeVisible()
  await expect(page.locator('#made')).toHaveCount(0)
  await link.click()
  await publish(page)
  expect((await textsOn(account))[1]).toBe(markup)
})
