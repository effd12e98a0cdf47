import { inSeconds } from '../support/eventually'
import { expect, expectAccessible, test } from './support'
import { textsOn } from './support/arrange'
import { button, rowOf } from './support/find'

test('a pause holds what falls due, and resuming asks about each post', async ({ page, project }) => {
  const account = await project.connectAccount()
  await page.goto('/queue')
  await page.getByRole('switch', { name: 'Pause publishing' }).click()
  await expect(page.getByText('Publishing is paused')).toBeVisible()

  for (const text of ['Still fine', 'Better next week', 'Not today', 'Also fine'])
    await project.schedule(account, { text })
  await expect(page.getByText('4 posts fell due during a pause.')).toBeVisible()
  await expectAccessible(page)
  await button(page, 'Resume').click()

  await expect(page.getByRole('heading', { name: 'Held by the pause' })).toBeVisible()
  await expectAccessible(page)
  expect(await textsOn(account)).toEqual([])

  await button(rowOf(page, 'Not today'), 'Cancel').click()
  await button(page, 'Cancel post').click()
  await button(rowOf(page, 'Better next week'), 'Move').click()
  await page.getByLabel('Date and time').fill('2099-01-05T09:00')
  await page.keyboard.press('Enter')
  await button(rowOf(page, 'Still fine'), 'Publish now').click()
  await expect.poll(() => textsOn(account)).toEqual(['Still fine'])
  await rowOf(page, 'Also fine').getByRole('checkbox').check()
  await button(page, 'Publish').click()

  await expect(page.getByText('Nothing is held')).toBeVisible()
  await expect.poll(() => textsOn(account)).toEqual(['Still fine', 'Also fine'])
  const { posts } = await project.client.listPosts({ from: inSeconds(60) })
  expect(posts).toMatchObject([
    { text: 'Better next week', status: 'scheduled', dueAt: '2099-01-05T14:00:00.000Z' },
  ])
})

test('pausing one account holds its part of a post and lets the other go out', async ({ page, project }) => {
  const [paused, other] = [await project.connectAccount(), await project.connectAccount()]
  await page.goto('/settings/accounts')
  await button(rowOf(page, paused.handle), 'Pause').click()
  await expect(page.getByText(`Publishing is paused for @${paused.handle}.`)).toBeVisible()

  await project.schedule(paused, { accountIds: [paused.id, other.id], text: 'For both' })
  await expect.poll(() => textsOn(other)).toEqual(['For both'])
  await expect(page.getByText('1 post fell due during a pause.')).toBeVisible()
  await page.getByRole('link', { name: 'Calendar' }).click()
  await expect(page.getByRole('button', { name: 'For both' })).toContainText('Held')
  await page.goBack()
  await button(rowOf(page, paused.handle), 'Resume').click()
  await button(page, 'Cancel the rest').click()

  await expect(page.getByText('Nothing is held')).toBeVisible()
  expect(await textsOn(paused)).toEqual([])
})
