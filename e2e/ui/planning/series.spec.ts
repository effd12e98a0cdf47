import { addDays } from '@/lib/core/time'
import type { ConnectedAccount, TestProject } from '../../support/tidings/project'
import { expect, expectAccessible, test } from '../support'
import { textsOn } from '../support/arrange'
import { button, chooseFromMenu } from '../support/find'
import {
  at,
  card,
  cell,
  drag,
  expectToPublish,
  expectWaitingAt,
  MONDAY,
  middleOf,
  THURSDAY,
  TUESDAY,
  ZONE,
} from './support'

const text = 'Order by noon'
const [SECOND_MONDAY, THIRD_MONDAY] = [addDays(MONDAY, 7), addDays(MONDAY, 14)]

function startWeekly({ client }: TestProject, { id }: ConnectedAccount) {
  const recurrence = { start: `${MONDAY}T09:00`, timeZone: ZONE, frequency: 'weekly', count: 3 } as const
  return client.createSeries({ accountIds: [id], text, recurrence })
}

test('on the calendar one repeat is dragged, and another is skipped and brought back', async ({
  page,
  project,
}) => {
  const account = await project.connectAccount()
  await startWeekly(project, account)
  await page.goto(`/calendar?date=${MONDAY}`)
  await expect(card(page, text)).toHaveCount(3)

  await card(cell(page, THIRD_MONDAY), text).click()
  await button(page, 'Skip').click()
  await expect(card(page, text)).toHaveCount(2)
  await button(page, 'Undo').click()
  await expect(page.getByText(/^Back on/)).toBeVisible()

  await drag(page, card(cell(page, SECOND_MONDAY), text), await middleOf(cell(page, THURSDAY)))
  await expectWaitingAt(
    project,
    account,
    at(MONDAY, '09:00'),
    at(THURSDAY, '09:00'),
    at(THIRD_MONDAY, '09:00'),
  )
  await expect(card(cell(page, SECOND_MONDAY), text)).toBeHidden()
  await expectToPublish(project, account, text, text, text)
})

test('the list says the rule in words, and one repeat is moved or skipped there', async ({
  page,
  project,
}) => {
  const account = await project.connectAccount()
  await page.goto('/series')
  await expect(page.getByText('Nothing repeats yet')).toBeVisible()
  await startWeekly(project, account)
  await page.reload()
  await expect(page.getByRole('heading', { name: /^Every Monday at 9:00\sAM, 3 times$/ })).toBeVisible()

  await page.getByText(/^Next:/).click()
  const coming = page.getByRole('list', { name: 'Coming posts' }).getByRole('listitem')
  await expect(coming).toHaveCount(3)
  await expectAccessible(page)
  await button(coming.last(), 'Skip').click()
  await expect(coming).toHaveCount(2)
  await button(coming.last(), 'Move').click()
  await page.getByLabel('Date and time').fill(`${TUESDAY}T15:00`)
  await button(page.getByRole('dialog'), 'Move').click()

  await expectWaitingAt(project, account, at(MONDAY, '09:00'), at(TUESDAY, '15:00'))
  await expectToPublish(project, account, text, text)
})

test('a series is paused, resumed and ended', async ({ page, project }) => {
  const account = await project.connectAccount()
  await startWeekly(project, account)
  await page.goto('/series')
  const main = page.getByRole('main')

  await button(main, 'Pause').click()
  await expect(main.getByText('Paused', { exact: true })).toBeVisible()
  await expectWaitingAt(project, account)
  await button(main, 'Resume').click()
  await expectWaitingAt(project, account, at(MONDAY, '09:00'))

  await chooseFromMenu(page, button(page, 'Series actions'), 'End series')
  await button(page.getByRole('dialog'), 'End series').click()
  await expect(main.getByText('Ended', { exact: true })).toBeVisible()
  await expectWaitingAt(project, account)
  expect(await textsOn(account)).toEqual([])
})
