import type { Page } from '@playwright/test'
import { expect, test } from '../support'
import { textsOn } from '../support/arrange'
import { CREATE_POST, expectSaved, expectWentOut, publish, publishButton, textField, write } from './screen'

/** The post arrives, and the line goes dead before its reply. Gives the way to mend the line. */
async function submitAndLoseReply(page: Page) {
  await page.route(CREATE_POST, async (route) => {
    await route.fetch()
    await page.route('**/api/v1/drafts/*', (later) => later.abort())
    await route.abort()
  })
  await publishButton(page).click()
  await expect(page.getByText('No answer came back')).toBeVisible()
  return () => page.unrouteAll({ behavior: 'wait' })
}

test('a double click gives one post, and the next post has a key of its own', async ({ page, project }) => {
  const account = await project.connectAccount()
  await page.goto('/compose')
  await textField(page).fill('Open until six')
  await publishButton(page).dblclick()
  await expectWentOut(page)
  await expect(textField(page)).toHaveValue('')
  await expect(page).toHaveURL('/compose')
  expect(await textsOn(account)).toEqual(['Open until six'])

  await textField(page).fill('Open until six')
  await publishButton(page).click()
  await expect.poll(() => textsOn(account)).toEqual(['Open until six', 'Open until six'])
  expect((await project.client.listDrafts()).drafts).toEqual([])
})

test('a lost reply and a reload give one post', async ({ page, project }) => {
  const account = await project.connectAccount()
  await write(page, 'Rye is back')
  const mend = await submitAndLoseReply(page)
  const address = page.url()
  await page.goto('about:blank')
  await mend()
  await page.goto(address)

  await expectWentOut(page)
  await expect(textField(page)).toHaveValue('')
  expect(await textsOn(account)).toEqual(['Rye is back'])
})

test('a reload while the request is on its way, and a second press, give one post', async ({
  page,
  project,
}) => {
  const account = await project.connectAccount()
  await page.goto('/compose')
  await textField(page).fill('Closed on Monday')
  await page.route(CREATE_POST, () => {}, { times: 1 })
  const held = page.waitForRequest(CREATE_POST)
  await publishButton(page).click()
  const body = (await held).postDataJSON()
  await page.reload()
  await expect(textField(page)).toHaveValue('Closed on Monday')
  await publish(page)

  expect(await project.client.createPost(body)).toMatchObject({ replayed: true })
  expect(await textsOn(account)).toEqual(['Closed on Monday'])
})

test('two tabs that both send one draft give one post', async ({ page, context, project }) => {
  const account = await project.connectAccount()
  await write(page, 'One oven, two tabs')
  const tabs = [page, await context.newPage()]
  await tabs[1]?.goto(page.url())

  const bothSent = Promise.withResolvers<void>()
  let sent = 0
  await context.route(CREATE_POST, async (route) => {
    if (++sent === tabs.length) bothSent.resolve()
    await bothSent.promise
    await route.continue()
  })
  for (const tab of tabs) await publishButton(tab).click()
  for (const tab of tabs) await expectWentOut(tab)
  expect(await textsOn(account)).toEqual(['One oven, two tabs'])
})

test('an edit after a submit that did arrive is kept as a new draft', async ({ page, project }) => {
  const account = await project.connectAccount()
  await write(page, 'Open at eight')
  const mend = await submitAndLoseReply(page)
  await textField(page).fill('Open at nine')
  await mend()

  await expect(
    page.getByText('The earlier text went out. Your edit is kept below as a new draft.'),
  ).toBeVisible()
  await expect(textField(page)).toHaveValue('Open at nine')
  await expectSaved(page)
  const { drafts } = await project.client.listDrafts()
  const { posts } = await project.client.listPosts()
  expect(drafts.map(({ content }) => content.text)).toEqual(['Open at nine'])
  expect(drafts[0]?.idempotencyKey).not.toBe(posts[0]?.idempotencyKey)
  expect(await textsOn(account)).toEqual(['Open at eight'])

  // The second half of a double click must not send an edit whose notice has only just appeared.
  await publishButton(page).dispatchEvent('click', { detail: 2 })
  await textField(page).fill('Open at ten')
  await publish(page)
  expect(await textsOn(account)).toEqual(['Open at eight', 'Open at ten'])
})

test('a page on plain HTTP, which lacks parts of crypto, still posts', async ({ page, project }) => {
  const account = await project.connectAccount()
  await page.addInitScript(() => {
    for (const name of ['randomUUID', 'subtle']) Reflect.deleteProperty(Crypto.prototype, name)
  })
  await write(page, 'From the shop floor')
  await publish(page)
  expect(await textsOn(account)).toEqual(['From the shop floor'])
})
