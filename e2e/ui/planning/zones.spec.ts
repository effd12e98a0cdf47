import { addDays } from '@/lib/core/time'
import { createOwner } from '../../support/tidings/owner'
import { spawnTidings } from '../../support/tidings/spawned'
import { expect, test } from '../support'
import { button } from '../support/find'
import { enterProject, ownerCookie } from '../support/site'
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

test.use({ timezoneId: 'Asia/Kathmandu', signedIn: false })

// Tidings keeps its database sessions in UTC. Late on Monday there, it is Tuesday for the browser at +5:45 and
// noon for the server at -11.
test('the server, the database and the browser are in three zones, and agree on each instant', async ({
  page,
  context,
  network,
}) => {
  const tidings = await spawnTidings(network, { TZ: 'Pacific/Pago_Pago' })
  try {
    const { url } = tidings
    const project = await tidings.createProject()
    await createOwner(await tidings.setupLink())
    await enterProject(context, { url, cookie: await ownerCookie(url), projectId: project.projectId })
    const account = await project.connectAccount()
    await project.schedule(account, { text: 'Rye is back', publishAt: `${MONDAY}T23:00:00Z` })

    await page.goto(`${url}/calendar?date=${MONDAY}`)
    await expect(page.getByText(/Asia\/Kath?mandu/)).toBeVisible()
    await expect(card(cell(page, TUESDAY), 'Rye is back')).toContainText('4:45')
    await drag(page, card(page, 'Rye is back'), await middleOf(cell(page, MONDAY)))
    await expect(page.getByText(/^Moved to Mon.* 4:45/)).toBeVisible()
    await cell(page, THURSDAY).click()
    await page.getByLabel('Post text').fill('Spelt too')
    await button(page, 'Schedule').click()

    await expectWaitingAt(
      project,
      account,
      `${addDays(MONDAY, -1)}T23:00:00.000Z`,
      `${THURSDAY}T03:15:00.000Z`,
    )
    await expectToPublish(project, account, 'Rye is back', 'Spelt too')
  } finally {
    await tidings.stop()
  }
})
