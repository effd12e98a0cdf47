import type { Locator, Page } from '@playwright/test'
import { inSeconds } from '../support/eventually'
import { expect, expectAccessible, PHONE, test } from './support'
import { textsOn } from './support/arrange'
import { button, chooseFromMenu, rowOf, tabTo } from './support/find'

async function activate(page: Page, target: Locator): Promise<void> {
  await tabTo(page, target)
  await page.keyboard.press('Enter')
}

// The other specs look at these screens when they are full.
test('every screen is accessible in a new project', async ({ page }) => {
  const settings = ['accounts', 'keys', 'usage', 'project', 'profile'].map((name) => `/settings/${name}`)
  const others = ['/queue', '/drafts', '/series', '/held', '/connect', '/posts/post_none', '/no-such-page']
  for (const path of [...settings, ...others]) {
    await page.goto(path)
    await expectAccessible(page)
  }
})

test('the keyboard alone connects an account, publishes a post and cancels another', async ({
  page,
  project,
  network,
}) => {
  const account = await network.createAccount()
  await page.goto('/queue')
  await activate(page, page.getByRole('link', { name: 'Skip to content' }))
  await activate(page, page.getByRole('link', { name: 'Connect an account' }))
  await expect(page.getByLabel('Handle')).toBeFocused()
  await page.keyboard.type(account.handle)
  await page.keyboard.press('Tab')
  await page.keyboard.type(`${account.appPassword}\n`)

  await tabTo(page, page.getByLabel('Post text'))
  await page.keyboard.type('No mouse needed')
  await page.keyboard.press('ControlOrMeta+Enter')
  await expect.poll(() => textsOn(account)).toEqual(['No mouse needed'])

  const { accounts } = await project.client.listAccounts()
  await project.client.createPost({
    accountIds: accounts.map(({ id }) => id),
    text: 'Never mind',
    publishAt: inSeconds(3600),
  })
  await activate(page, page.getByRole('link', { name: 'Queue', exact: true }))
  await activate(page, button(page, 'Post actions'))
  await expect(page.getByRole('menuitem', { name: 'Edit' })).toBeFocused()
  await expectAccessible(page)
  await page.keyboard.press('End')
  await page.keyboard.press('Enter')
  await expect(button(page, 'Go back')).toBeFocused()
  await expectAccessible(page)
  await activate(page, button(page, 'Cancel post'))

  await tabTo(page, page.getByRole('radio', { name: 'Coming' }))
  await page.keyboard.press('ArrowLeft')
  await page.keyboard.press('ArrowLeft')
  await expect(rowOf(page, 'Never mind')).toContainText('Cancelled')
  expect(await textsOn(account)).toEqual(['No mouse needed'])
})

test('on a phone, the bars reach every screen and the pause', async ({ page, project }) => {
  await project.connectAccount()
  await page.setViewportSize(PHONE)
  await page.goto('/queue')

  for (const name of ['Calendar', 'Drafts', 'New post']) {
    await page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name }).click()
    await expect(page.getByRole('heading', { level: 1, name })).toBeVisible()
  }
  for (const name of ['Repeating', 'Import', 'Settings']) {
    await chooseFromMenu(page, button(page.getByRole('navigation', { name: 'Main' }), 'More'), name)
    await expect(page.getByRole('heading', { level: 1, name })).toBeVisible()
  }
  await button(page.getByRole('banner'), 'Pause').click()

  await expect(page.getByText('Publishing is paused')).toBeVisible()
  expect((await project.client.getProject()).project.pausedAt).not.toBeNull()
})
