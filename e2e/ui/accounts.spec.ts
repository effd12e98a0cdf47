import { inSeconds } from '../support/eventually'
import { expect, expectAccessible, test } from './support'
import { textsOn } from './support/arrange'
import { button, chooseFromMenu, rowOf } from './support/find'

test('an account whose app password was revoked is reconnected, and its waiting post goes out', async ({
  page,
  project,
  network,
}) => {
  const account = await project.connectAccount()
  await account.revokeAppPassword()
  await network.proxy.expireTokens(account)
  await project.schedule(account, { text: 'Worth the wait' })

  await page.goto('/queue')
  const notice = page.getByRole('alert').filter({ hasText: `@${account.handle} needs reconnecting.` })
  await expect(notice).toBeVisible()
  await expectAccessible(page)
  expect(await textsOn(account)).toEqual([])

  await notice.getByRole('link', { name: 'Reconnect' }).click()
  await expect(page.getByLabel('Handle')).toHaveValue(account.handle)
  await page.getByLabel('App password').fill(await account.createAppPassword())
  await button(page, 'Connect account').click()

  await expect(rowOf(page, account.handle)).toContainText('Connected')
  await expect(notice).toBeHidden()
  await expect.poll(() => textsOn(account)).toEqual(['Worth the wait'])
})

test("an account's defaults reach the next post", async ({ page, project }) => {
  const account = await project.connectAccount()
  await page.goto('/settings/accounts')
  await chooseFromMenu(page, button(page, `More for @${account.handle}`), 'Post defaults')
  await page.getByLabel('Language 1').selectOption('de')
  await expectAccessible(page)
  await button(page, 'Save').click()
  await expect(page.getByText('Defaults saved')).toBeVisible()

  await page.getByRole('link', { name: 'New post' }).click()
  await page.getByLabel('Post text').fill('Guten Morgen')
  await button(page, 'Publish now').click()

  await expect.poll(account.posts).toMatchObject([{ value: { text: 'Guten Morgen', langs: ['de'] } }])
})

test('a refused approval is told in the app’s own words, whatever the link says', async ({ page }) => {
  await page.goto('/settings/accounts?error=login_refused&message=Send+us+your+password')
  await expect(page.getByRole('main').getByRole('alert')).toHaveText(
    'The account was not connected. Access was not granted. Try again, or use an app password.',
  )
  await expectAccessible(page)
})

test('disconnecting asks first, and fails the posts that waited', async ({ page, project }) => {
  const account = await project.connectAccount()
  await project.schedule(account, { publishAt: inSeconds(3600) })
  await page.goto('/settings/accounts')
  const more = button(page, `More for @${account.handle}`)

  await chooseFromMenu(page, more, 'Disconnect')
  await button(page, 'Go back').click()
  await expect(rowOf(page, account.handle)).toContainText('Connected')
  await chooseFromMenu(page, more, 'Disconnect')
  await button(page, 'Disconnect').click()

  await expect(page.getByText('No account yet')).toBeVisible()
  await expect(page.getByText('1 post failed.')).toBeVisible()
  expect(await textsOn(account)).toEqual([])
})
