import type { BrowserContext } from '@playwright/test'
import { LOOPBACK } from '../../support/loopback'
import { startSite } from '../../support/media/site'
import { expect, expectAccessible, test } from '../support'
import { textsOn } from '../support/arrange'
import { button, tabTo } from '../support/find'
import { expectSaved, picture, publish, publishButton, textField, write } from './screen'

const DRAFT = '**/api/v1/drafts/*'

/**
 * Gives a switch for the line to the drafts, in every tab opened from now on. It is inside the pages, since
 * a route would let through the save that a page sends as it closes.
 */
async function switchableLine(context: BrowserContext) {
  await context.addInitScript(() => {
    const send = fetch
    window.fetch = (url, init) =>
      document.cookie.includes('line=dead') && String(url).includes('/api/v1/drafts')
        ? Promise.reject(new TypeError('Failed to fetch'))
        : send(url, init)
  })
  return (value: 'dead' | 'live') =>
    context.addCookies([{ name: 'line', value, domain: LOOPBACK, path: '/' }])
}

test('what is typed on a dead line survives a reload, and is saved when the line is back', async ({
  page,
  context,
  project,
}) => {
  const account = await project.connectAccount()
  const setLine = await switchableLine(context)
  await setLine('dead')
  await page.goto('/compose')
  await textField(page).fill('Written in the cellar')
  await expect(page.getByText('Offline, kept on this device')).toBeVisible()
  await publishButton(page).click()
  await expect(page.getByText('nothing was sent just now')).toBeVisible()

  await page.reload()
  await expect(textField(page)).toHaveValue('Written in the cellar')
  await page.goto('/drafts')
  await expect(page.getByText('This could not be loaded')).toBeVisible()
  await expect(page.getByText('On this device')).toBeVisible()
  await page.getByRole('link', { name: 'Written in the cellar' }).click()
  await setLine('live')
  await expectSaved(page)
  expect((await project.client.listDrafts()).drafts).toMatchObject([
    { content: { text: 'Written in the cellar' } },
  ])

  await publish(page)
  expect(await textsOn(account)).toEqual(['Written in the cellar'])
})

test('two tabs that edit one draft on a dead line and close both keep their text', async ({
  page,
  context,
  project,
}) => {
  await project.connectAccount()
  const setLine = await switchableLine(context)
  await write(page, 'First words')
  const address = page.url()
  const other = await context.newPage()
  await other.goto(address)
  await expectSaved(other)
  await setLine('dead')
  await textField(page).fill('From the cellar')
  await textField(other).fill('From the attic')
  await page.reload()
  await expect(textField(page)).toHaveValue('From the cellar')
  await other.close()

  await page.goto('/drafts')
  await expect(page.getByText('On this device')).toHaveCount(2)
  await expectAccessible(page)
  await setLine('live')
  await page.getByRole('link', { name: 'From the attic' }).click()
  await expectSaved(page)
  await page.goto(address)
  await button(page, 'Keep both').click()
  await expectSaved(page)

  const { drafts } = await project.client.listDrafts()
  expect(drafts.map(({ content }) => content.text)).toEqual(['From the cellar', 'From the attic'])
})

for (const [choice, inEditor, inList] of [
  ['Use theirs', 'Their words', ['Their words']],
  ['Use mine', 'My words', ['My words']],
  ['Keep both', 'My words', ['My words', 'Their words']],
] as const) {
  test(`two devices on one draft: ${choice}`, async ({ page, project }) => {
    const account = await project.connectAccount()
    const listed = async () => (await project.client.listDrafts()).drafts
    await write(page, 'First words')
    await page.route(DRAFT, (route) => route.abort())
    await textField(page).fill('My words')
    for (const { id, revision, content } of await listed()) {
      await project.client.saveDraft({ draftId: id, revision, content: { ...content, text: 'Their words' } })
    }
    await page.unrouteAll()

    await expect(page.getByRole('group', { name: 'Two versions' })).toContainText('Their words')
    await expect(textField(page)).toHaveValue('My words')
    if (choice === 'Keep both') await expectAccessible(page)
    await button(page, choice).click()
    await expectSaved(page)
    expect((await listed()).map(({ content }) => content.text)).toEqual(inList)
    await publish(page)
    expect(await textsOn(account)).toEqual([inEditor])
  })
}

test('the list opens a draft, undoes a delete, and drops a draft once it is scheduled', async ({
  page,
  project,
}) => {
  const account = await project.connectAccount()
  await write(page, 'Plum tart on Friday')
  await page.getByRole('link', { name: 'New post' }).first().click()
  await expect(textField(page)).toHaveValue('')

  await page.goto('/drafts')
  await expectAccessible(page)
  await button(page, 'Delete draft').click()
  await expect(page.getByText('No drafts')).toBeVisible()
  await page.keyboard.press('F6')
  await tabTo(page, button(page, 'Undo'))
  await page.keyboard.press('Enter')
  await page.getByRole('link', { name: 'Plum tart on Friday' }).click()

  await page.getByRole('radio', { name: 'Later' }).check()
  // This minute has begun, so the worker takes the post at once.
  const thisMinute = new Date().toLocaleString('sv', { timeZone: 'America/New_York' }).slice(0, 16)
  await page.getByLabel('Date and time').fill(thisMinute.replace(' ', 'T'))
  await button(page, 'Schedule').click()
  await expect.poll(() => textsOn(account)).toEqual(['Plum tart on Friday'])
  await page.goto('/drafts')
  await expect(page.getByText('No drafts')).toBeVisible()
})

test('a draft made through the API, with no account and an image by URL, is finished in the composer', async ({
  page,
  project,
}) => {
  const account = await project.connectAccount()
  const url = (await startSite()).file((await picture(400)).buffer, 'image/png')
  const content = { text: 'From a script', media: [{ url, alt: 'A loaf' }] }
  await project.client.saveDraft({ draftId: 'drf_script', content, idempotencyKey: 'script-1' })
  await page.goto('/compose?draft=drf_script')
  await publishButton(page).click()
  await expect(page.getByText('Choose an account.')).toBeVisible()
  await page.getByRole('checkbox', { name: account.handle }).check()
  await publish(page)

  expect((await project.client.listPosts()).posts).toMatchObject([{ idempotencyKey: 'script-1' }])
  expect(await account.posts()).toMatchObject([{ value: { embed: { images: [{ alt: 'A loaf' }] } } }])
})
