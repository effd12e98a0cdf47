import { addDays, toDay } from '@/lib/core/time'
import { everyDayAt } from '../../support/planning'
import { expect, expectAccessible, loaded, test } from '../support'
import { textsOn } from '../support/arrange'
import { button } from '../support/find'
import {
  at,
  card,
  cell,
  expectToPublish,
  expectWaitingAt,
  MONDAY,
  THURSDAY,
  TUESDAY,
  weekPoint,
  ZONE,
} from './support'

test('the view, the date and the filters are kept in the address', async ({ page, project }) => {
  const [bakery, newsroom] = [await project.connectAccount(), await project.connectAccount()]
  await project.schedule(bakery, { text: 'Rye is back', publishAt: at(MONDAY, '09:00') })
  await project.schedule(newsroom, { text: 'Ferry times change', publishAt: at(TUESDAY, '09:00') })
  const dropped = await project.schedule(bakery, { text: 'Closed today', publishAt: at(THURSDAY, '09:00') })
  await project.client.cancelPost({ postId: dropped.id })
  const cards = page.locator('[data-item]')

  await page.goto(`/calendar?date=${addDays(MONDAY, -31)}`)
  await expect(page.getByText('America/New York (EDT)')).toBeVisible()
  await button(page, 'Next month').click()
  await expect(cards).toHaveText([/Rye is back/, /Ferry times change/])
  await page.getByLabel('Account', { exact: true }).selectOption(bakery.id)
  await expect(cards).toHaveText([/Rye is back/])
  await page.getByLabel('Status').selectOption('Cancelled')
  await page.getByRole('radio', { name: 'List' }).click()
  await expect(page.getByRole('table')).toBeHidden()

  await page.reload()
  await expect(page.getByRole('radio', { name: 'List' })).toBeChecked()
  await expect(cards).toHaveText([/Closed today/])
  await expectToPublish(project, bakery, 'Rye is back')
})

test('an empty cell opens the composer at its time', async ({ page, project }) => {
  const account = await project.connectAccount()
  await page.goto(`/calendar?date=${MONDAY}`)
  await loaded(page)
  await cell(page, TUESDAY).click()
  await expect(page.getByLabel('Date and time')).toHaveValue(`${TUESDAY}T09:00`)

  await page.goto(`/calendar?view=week&date=${MONDAY}`)
  await loaded(page)
  const { x, y } = await weekPoint(page, THURSDAY, '10:30')
  await page.mouse.click(x, y)
  await page.getByLabel('Post text').fill('Rye is back')
  await button(page, 'Schedule').click()

  await expectWaitingAt(project, account, at(THURSDAY, '10:30'))
  await expectToPublish(project, account, 'Rye is back')
})

test('a busy day shows a count and opens, and every view is accessible', async ({ page, project }) => {
  test.slow()
  const account = await project.connectAccount()
  const texts = Array.from({ length: 7 }, (_, index) => `Update <b>${index}</b>`)
  for (const [index, text] of texts.entries())
    await project.schedule(account, { text, publishAt: at(MONDAY, `09:0${index}`) })
  await project.schedule(account, { text: 'Alone', publishAt: at(TUESDAY, '10:00') })
  await project.client.setSlots({ accountId: account.id, timeZone: ZONE, slots: everyDayAt('12:00') })
  await page.clock.setFixedTime(at(MONDAY, '08:00'))

  await page.goto('/calendar')
  await expectAccessible(page)
  await expect(card(cell(page, MONDAY), 'Update')).toHaveCount(3)
  await button(page, '+4 more').click()
  await expect(card(page.getByRole('dialog'), 'Update')).toContainText(texts)
  await expectAccessible(page)

  await page.goto('/calendar?view=week')
  await expect(button(cell(page, MONDAY), '7 posts')).toBeVisible()
  await expectAccessible(page)

  await page.goto('/calendar?view=list')
  await expectAccessible(page)
  await card(page, 'Alone').click()
  await expectAccessible(page)
  await expectToPublish(project, account, ...texts, 'Alone')
})

test('a failed load says so, and a post that goes out changes without a reload', async ({
  page,
  project,
}) => {
  const account = await project.connectAccount()
  await page.route('**/api/v1/calendar?*', (route) => route.abort())
  await page.goto('/calendar?view=list')
  await expect(page.getByText('This could not be loaded')).toBeVisible()

  await page.unrouteAll()
  await expect(page.getByText('No posts in this month')).toBeVisible()
  const post = await project.schedule(account, { text: 'Rye is back' })
  await page.evaluate(
    (day) => history.replaceState(null, '', `?date=${day}`),
    toDay(new Date(post.dueAt), ZONE),
  )

  await expect(card(page, 'Rye is back')).toContainText('Published')
  expect(await textsOn(account)).toEqual(['Rye is back'])
})
