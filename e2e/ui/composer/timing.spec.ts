import { inSeconds } from '../../support/eventually'
import { expect, expectAccessible, test } from '../support'
import { textsOn } from '../support/arrange'
import { button } from '../support/find'
import { publish, textField, write } from './screen'

// The browser is in New York, and the server in another zone. 2100 changes its clocks on the same days as 2027.
for (const [clockTime, note, instant] of [
  ['2100-07-01T09:00', /America\/New York \(EDT\)$/, '2100-07-01T13:00:00.000Z'],
  ['2100-03-14T02:30', /skip that time, so it will be 3:30/, '2100-03-14T07:30:00.000Z'],
  ['2100-11-07T01:30', /happens twice. It will be the first/, '2100-11-07T05:30:00.000Z'],
] as const) {
  test(`${clockTime} in New York is ${instant}`, async ({ page, project }) => {
    const account = await project.connectAccount()
    await write(page, 'For later')
    await page.getByRole('radio', { name: 'Later' }).check()
    await page.getByLabel('Date and time').fill(clockTime)
    await expect(page.getByLabel('Date and time')).toHaveAccessibleDescription(note)
    await button(page, 'Schedule').click()

    await expect(page.getByText('Your post is scheduled for')).toBeVisible()
    expect((await project.client.listPosts()).posts).toMatchObject([{ publishAt: instant }])
    expect(await textsOn(account)).toEqual([])
  })
}

test('a time that is unfinished or long past posts nothing', async ({ page, project }) => {
  const account = await project.connectAccount()
  await page.goto('/compose?at=2100-07-01T13:00:00Z')
  const time = page.getByLabel('Date and time')
  await expect(time).toHaveValue('2100-07-01T09:00')
  await textField(page).fill('Not yet')
  await time.clear()
  await button(page, 'Schedule').click()
  await expect(time).toBeFocused()

  await time.fill('2020-01-01T09:00')
  await button(page, 'Schedule').click()
  await expect(page.getByRole('alert').filter({ hasText: /in the past/ })).toBeVisible()
  await expect(textField(page)).toHaveValue('Not yet')
  expect((await project.client.listPosts()).posts).toEqual([])
  expect(await textsOn(account)).toEqual([])
})

test('the next free slot is shown, and taken', async ({ page, project }) => {
  const account = await project.connectAccount()
  await write(page, 'Whenever there is room')
  await page.getByRole('radio', { name: 'Next slot' }).check()
  await expect(page.getByText('There is no free slot.')).toBeVisible()

  const weekday = new Date(inSeconds(3 * 86_400)).getUTCDay() || 7
  await project.client.setSlots({
    accountId: account.id,
    timeZone: 'America/New_York',
    slots: [{ weekday, time: '09:15' }],
  })
  const { at } = await project.client.getNextSlot({ accountId: account.id })
  await expect(page.getByText(/9:15\sAM/)).toBeVisible()
  await button(page, 'Add to queue').click()
  await expect(page.getByText('Your post is scheduled for')).toBeVisible()
  expect((await project.client.listPosts()).posts).toMatchObject([{ publishAt: at }])
  expect(await textsOn(account)).toEqual([])
})

test('a repeating post is started once, and can be edited', async ({ page, project }) => {
  const account = await project.connectAccount()
  await write(page, 'Ovens are on')
  await page.getByRole('radio', { name: 'Repeat' }).check()
  await page.getByLabel('Starts').fill('2100-03-13T09:00')
  await button(page, 'Sunday').click()
  await page.getByLabel('Ends').selectOption('After')
  await expect(page.getByRole('list', { name: 'Next times' })).toContainText(/Mar 14, 2100, 9:00/)
  await expect(page.getByText(/^Every Saturday and Sunday at 9:00\sAM, 10 times$/)).toBeVisible()
  await expectAccessible(page)
  await button(page, 'Start repeating').dblclick()
  await expect(page.getByText('Your post repeats')).toBeVisible()

  const { series } = await project.client.listSeries()
  expect(series).toMatchObject([
    { nextAt: '2100-03-13T14:00:00.000Z', recurrence: { weekdays: [6, 7], count: 10 } },
  ])
  await page.goto(`/compose?series=${series[0]?.id}`)
  await textField(page).fill('Ovens are hot')
  await button(page, 'Save changes').click()
  await expect(page.getByText('Your post repeats')).toBeVisible()
  expect((await project.client.listSeries()).series).toMatchObject([{ text: 'Ovens are hot' }])
  expect((await project.client.listDrafts()).drafts).toEqual([])
  expect(await textsOn(account)).toEqual([])
})

test('an edit replaces its post, and a duplicate leaves it', async ({ page, project }) => {
  const account = await project.connectAccount()
  const { id: postId } = await project.schedule(account, { text: 'Frist batch', publishAt: inSeconds(3600) })
  const statusOfOriginal = async () => (await project.client.getPost({ postId })).post.status
  await page.goto(`/compose?duplicate=${postId}`)
  await publish(page)
  expect(await statusOfOriginal()).toBe('scheduled')

  await page.goto(`/compose?edit=${postId}`)
  await textField(page).fill('First batch')
  await page.getByRole('radio', { name: 'Now' }).check()
  await publish(page)
  expect(await statusOfOriginal()).toBe('cancelled')
  expect(await textsOn(account)).toEqual(['Frist batch', 'First batch'])
})

test('an edit that comes too late is refused, and can become a new post', async ({ page, project }) => {
  const account = await project.connectAccount()
  const { post } = await project.client.createPost({ accountIds: [account.id], text: 'Already out' })
  await page.goto(`/compose?edit=${post.id}`)
  await textField(page).fill('A correction')
  await button(page, 'Publish now').click()
  await expect(page.locator('form').getByRole('alert')).toBeVisible()
  await button(page, 'Make it a new post').click()
  await publish(page)
  expect(await textsOn(account)).toEqual(['Already out', 'A correction'])
})
