import { addDays, toDay } from '@/lib/core/time'
import { inSeconds } from '../../support/eventually'
import { expect, PHONE, test } from '../support'
import { textsOn } from '../support/arrange'
import { button } from '../support/find'
import {
  at,
  card,
  cell,
  drag,
  expectToPublish,
  expectWaitingAt,
  MONDAY,
  middleOf,
  SUMMER_TIME_STARTS,
  THURSDAY,
  TUESDAY,
  weekPoint,
  ZONE,
} from './support'

const text = 'Rye is back'

test('a drag in the month moves the card before the server answers, and Undo takes it back', async ({
  page,
  project,
}) => {
  const account = await project.connectAccount()
  await project.schedule(account, { text, publishAt: at(MONDAY, '09:07') })
  await page.goto(`/calendar?date=${MONDAY}`)
  const answer = Promise.withResolvers<void>()
  await page.route('**/move', (route) => answer.promise.then(() => route.continue()))

  await drag(page, card(page, text), await middleOf(cell(page, THURSDAY)))
  await expect(card(cell(page, THURSDAY), text)).toBeVisible()
  await expectWaitingAt(project, account, at(MONDAY, '09:07'))
  answer.resolve()
  await expectWaitingAt(project, account, at(THURSDAY, '09:07'))

  await button(page, 'Undo').click()
  await expect(card(cell(page, MONDAY), text)).toBeVisible()
  await expectWaitingAt(project, account, at(MONDAY, '09:07'))
  await expect(card(page, text)).toHaveCount(1)
  await expectToPublish(project, account, text)
})

test('a drag in the week snaps to a quarter of an hour', async ({ page, project }) => {
  const account = await project.connectAccount()
  await project.schedule(account, { text, publishAt: at(MONDAY, '09:02') })
  await page.goto(`/calendar?view=week&date=${MONDAY}`)

  // Held by its upper edge, which lies in the quarter that begins at 9:00.
  await card(page, text).hover({ position: { x: 40, y: 3 } })
  const { x, y } = await weekPoint(page, THURSDAY, '11:15')
  await page.mouse.down()
  await page.mouse.move(x, y, { steps: 6 })
  await page.mouse.up()

  await expectWaitingAt(project, account, at(THURSDAY, '11:15'))
  await expect(card(cell(page, THURSDAY), text)).toContainText('11:15')
  await expectToPublish(project, account, text)
})

test('a drag across the start of summer time keeps the clock time', async ({ page, project }) => {
  const account = await project.connectAccount()
  const [friday, monday] = [addDays(SUMMER_TIME_STARTS, -2), addDays(SUMMER_TIME_STARTS, 1)]
  await project.schedule(account, { text, publishAt: `${friday}T14:00:00Z` })
  await page.goto(`/calendar?date=${friday}`)

  await drag(page, card(page, text), await middleOf(cell(page, monday)))

  await expectWaitingAt(project, account, `${monday}T13:00:00.000Z`)
  await expect(card(cell(page, monday), text)).toContainText('9 AM')
  await expectToPublish(project, account, text)
})

test('a drag onto a time that summer time removes lands an hour later, and says so', async ({
  page,
  project,
}) => {
  const account = await project.connectAccount()
  await project.schedule(account, { text, publishAt: at(addDays(SUMMER_TIME_STARTS, -2), '02:30') })
  await page.goto(`/calendar?date=${SUMMER_TIME_STARTS}`)

  await drag(page, card(page, text), await middleOf(cell(page, SUMMER_TIME_STARTS)))

  await expect(page.getByText(/^Moved to .* 3:30/)).toBeVisible()
  await expectWaitingAt(project, account, `${SUMMER_TIME_STARTS}T07:30:00.000Z`)
  await expectToPublish(project, account, text)
})

test('the past refuses a drop, and Escape gives up a drag', async ({ page, project }) => {
  const account = await project.connectAccount()
  const post = await project.schedule(account, { text, publishAt: at(THURSDAY, '09:00') })
  await page.clock.setFixedTime(at(TUESDAY, '12:00'))
  await page.goto('/calendar')
  await expect(cell(page, TUESDAY)).toHaveAttribute('aria-current', 'date')

  await drag(page, card(page, text), await middleOf(cell(page, addDays(THURSDAY, 1))), async () => {
    await expect(page.locator('.shadow-float').first()).toBeAttached()
    await page.keyboard.press('Escape')
    await expect(page.locator('.shadow-float')).toHaveCount(0)
  })
  await drag(page, card(cell(page, THURSDAY), text), await middleOf(cell(page, MONDAY)))

  await expect(page.getByText('That time has passed')).toBeVisible()
  await expect(card(cell(page, THURSDAY), text)).toBeVisible()
  expect((await project.client.getPost({ postId: post.id })).post.status).toBe('scheduled')
  await expectToPublish(project, account, text)
})

test('a drag that loses to the due instant goes back, with the reason', async ({ page, project }) => {
  const account = await project.connectAccount()
  const post = await project.schedule(account, { text, publishAt: inSeconds(15) })
  const today = toDay(new Date(post.dueAt), ZONE)
  // A month or a week may end today, but a phone's three days always hold tomorrow.
  await page.setViewportSize(PHONE)
  await page.goto(`/calendar?view=week&date=${today}`)
  await expect(card(page, text)).toContainText('Scheduled')
  await card(page, text).scrollIntoViewIfNeeded()
  const { y } = await middleOf(card(page, text))
  const { x } = await middleOf(cell(page, addDays(today, 1)))

  await drag(page, card(page, text), { x, y }, async () => {
    await project.settled(post)
    // The page learns of it while the card is still in the hand.
    await (await page.waitForResponse('**/api/v1/calendar?*')).finished()
    await page.waitForResponse('**/api/v1/calendar?*')
  })

  await expect(page.getByText('The post has gone out, or is on its way')).toBeVisible()
  await expect(card(cell(page, today), text)).toContainText('Published')
  await expectWaitingAt(project, account)
  expect(await textsOn(account)).toEqual([text])
})

test('a post is moved by keyboard alone, and the focus follows it', async ({ page, project }) => {
  const account = await project.connectAccount()
  await project.schedule(account, { text, publishAt: at(MONDAY, '09:00') })
  await page.goto(`/calendar?date=${MONDAY}`)
  await expect(card(page, text)).toBeVisible()
  await cell(page, MONDAY).getByRole('link').focus()

  await page.keyboard.press('Tab')
  await expect(card(page, text)).toBeFocused()
  await page.keyboard.press('Enter')
  await expect(button(page, 'Move')).toBeFocused()
  await page.keyboard.press('Enter')
  await expect(page.getByLabel('Date and time')).toBeFocused()
  for (const key of ['Tab', 'ArrowUp', 'ArrowUp', 'ArrowUp', 'Enter']) await page.keyboard.press(key)

  await expect(card(cell(page, THURSDAY), text)).toBeFocused()
  await page.keyboard.press('Enter')
  await expect(button(page, 'Move')).toBeFocused()
  await page.keyboard.press('Enter')
  await expect(page.getByLabel('Date and time')).toBeFocused()
  await page.keyboard.press('Escape')
  await expect(card(page, text)).toBeFocused()
  await expectWaitingAt(project, account, at(THURSDAY, '09:00'))
  await expectToPublish(project, account, text)
})

test('a whole day is moved, with a repeat that is not a post yet', async ({ page, project }) => {
  const account = await project.connectAccount()
  const earlier = addDays(MONDAY, -1)
  const recurrence = { start: `${earlier}T17:00`, timeZone: ZONE, frequency: 'daily', count: 2 } as const
  await project.client.createSeries({ accountIds: [account.id], text: 'Order by noon', recurrence })
  await project.schedule(account, { text, publishAt: at(MONDAY, '09:00') })
  await page.goto(`/calendar?date=${MONDAY}`)

  await cell(page, MONDAY).getByRole('link').click()
  await button(page, 'Move this day').click()
  await page.getByLabel('Date and time').fill(`${THURSDAY}T09:00`)
  await button(page, 'Move').click()

  await expectWaitingAt(project, account, at(earlier, '17:00'), at(THURSDAY, '09:00'), at(THURSDAY, '17:00'))
  await expectToPublish(project, account, text, 'Order by noon', 'Order by noon')
})

test.describe('on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true })

  test('a day opens with a tap, and a post is moved from there', async ({ page, project }) => {
    const account = await project.connectAccount()
    await project.schedule(account, { text, publishAt: at(MONDAY, '09:00') })
    await page.goto(`/calendar?date=${MONDAY}`)

    await button(cell(page, MONDAY), '1 post').tap()
    await card(page, text).tap()
    await button(page, 'Move').tap()
    await page.getByLabel('Date and time').fill(`${THURSDAY}T18:45`)
    await button(page, 'Move').tap()

    await expect(button(cell(page, THURSDAY), '1 post')).toBeVisible()
    await expectWaitingAt(project, account, at(THURSDAY, '18:45'))
    await expectToPublish(project, account, text)
  })

  test('a long press picks a card up', async ({ page, context, project }) => {
    const account = await project.connectAccount()
    await project.schedule(account, { text, publishAt: at(MONDAY, '09:00') })
    await page.goto(`/calendar?view=week&date=${MONDAY}`)
    const from = await middleOf(card(page, text))
    const { x } = await middleOf(cell(page, TUESDAY))
    const screen = await context.newCDPSession(page)

    await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] })
    await expect(page.locator('main .shadow-float').first()).toBeAttached()
    for (const point of [
      { x: (from.x + x) / 2, y: from.y },
      { x, y: from.y },
    ])
      await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [point] })
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })

    await expectWaitingAt(project, account, at(TUESDAY, '09:00'))
    await expectToPublish(project, account, text)
  })
})
