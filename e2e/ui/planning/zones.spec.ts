import { addDays } from '@/lib/core/time'
import { expect, test } from '../support'
import { button } from '../support/find'
import {
  card,
  cell,
  drag,
  expectToPublish,
  expectWaitingAt,
  MONDAY,
  middleOf,
  THURSDAY,
  TUESDAY,
} from './support'

test.use({ timezoneId: 'Asia/Kathmandu' })

// Tidings keeps its database sessions in UTC. Late on Monday there, it is Tuesday for the browser at +5:45 and
// noon for the server at -11.
test('the server, the database and the browser are in three zones, and agree on each instant', async ({
  page,
  project,
}) => {
  const account = await project.connectAccount()
  await project.schedule(account, { text: 'Rye is back', publishAt: `${MONDAY}T23:00:00Z` })

  await page.goto(`/calendar?date=${MONDAY}`)
  await expect(page.getByText('Asia/Kathmandu')).toBeVisible()
  await expect(card(cell(page, TUESDAY), 'Rye is back')).toContainText('4:45')
  await drag(page, card(page, 'Rye is back'), await middleOf(cell(page, MONDAY)))
  await expect(page.getByText(/^Moved to Mon.* 4:45/)).toBeVisible()
  await cell(page, THURSDAY).click()
  await page.getByLabel('Post text').fill('Spelt too')
  await button(page, 'Schedule').click()

  await expectWaitingAt(project, account, `${addDays(MONDAY, -1)}T23:00:00.000Z`, `${THURSDAY}T03:15:00.000Z`)
  await expectToPublish(project, account, 'Rye is back', 'Spelt too')
})
