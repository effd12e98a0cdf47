import { expect, expectAccessible, test } from '../support'
import { button } from '../support/find'
import { at, card, cell, expectToPublish, expectWaitingAt, MONDAY, TUESDAY } from './support'

test('slots are set in a zone, copied to another account, and filled from the calendar', async ({
  page,
  project,
}) => {
  const [first, second] = [await project.connectAccount(), await project.connectAccount()]
  await page.goto('/settings/slots')
  await page.getByLabel('Account', { exact: true }).selectOption(first.id)
  await expect(page.getByText('No slots yet')).toBeVisible()

  await page.getByLabel('Time zone').selectOption('Europe/London')
  await page.getByLabel('Time', { exact: true }).fill('15:30')
  await button(page, 'Friday').click()
  await button(page, 'Add time').click()
  await page.getByRole('button', { name: 'Remove Monday' }).click()
  await expect(page.getByText('3 slots a week')).toBeVisible()
  await expectAccessible(page)
  await button(page, 'Copy to other accounts').click()
  await page.getByRole('checkbox', { name: second.handle }).check()
  await button(page, 'Copy slots').click()
  await expect(page.getByText('Copied to 1 account')).toBeVisible()

  const week = { timeZone: 'Europe/London', slots: [2, 3, 4].map((weekday) => ({ weekday, time: '15:30' })) }
  expect((await project.client.listSlotSchedules()).schedules).toMatchObject([week, week])

  const calendar = `/calendar?date=${MONDAY}&accountId=${second.id}`
  await page.goto(calendar)
  await card(cell(page, TUESDAY), '10:30 AM Free slot').click()
  await page.getByLabel('Post text').fill('Rye is back')
  await button(page, 'Schedule').click()
  await expectWaitingAt(project, second, at(TUESDAY, '15:30', 'Europe/London'))

  await page.goto(calendar)
  await expect(cell(page, TUESDAY).getByRole('button')).toHaveText([/Rye is back/])
  await expectToPublish(project, first)
  await expectToPublish(project, second, 'Rye is back')
})

test('a change that cannot be saved goes back, and clearing can be undone', async ({ page, project }) => {
  await project.connectAccount()
  await page.goto('/settings/slots')
  await button(page, 'Use these times').click()
  const stored = async () => (await project.client.listSlotSchedules()).schedules[0]?.slots.length ?? 0
  await expect.poll(stored).toBe(15)

  await page.route('**/accounts/*/slots', (route) => route.abort(), { times: 1 })
  await page.getByRole('button', { name: 'Remove Monday' }).first().click()
  await expect(page.getByText('Slots not saved')).toBeVisible()
  await expect(page.getByText('15 slots a week')).toBeVisible()

  await button(page, 'Clear all').click()
  await expect.poll(stored).toBe(0)
  await button(page, 'Undo').click()
  await expect.poll(stored).toBe(15)
})
