import { OWNER } from '../support/tidings/owner'
import { spawnTidings } from '../support/tidings/spawned'
import { test as base, expect, expectAccessible, PHONE } from './support'
import { textsOn } from './support/arrange'
import { button } from './support/find'

const test = base.extend<{ setupLink: string }>({
  setupLink: async ({ network }, use) => {
    const tidings = await spawnTidings(network)
    await use(await tidings.setupLink())
    await tidings.stop()
  },
})

test.use({ signedIn: false, viewport: PHONE })

test('the printed link leads through a login and an account to a post, on a phone', async ({
  page,
  network,
  setupLink,
}) => {
  const account = await network.createAccount()

  await page.goto(new URL(setupLink).origin)
  await expect(page.getByRole('heading', { name: 'Open your setup link' })).toBeVisible()
  await expectAccessible(page)

  await page.goto(setupLink)
  await expectAccessible(page)
  await page.getByLabel('Email').fill(OWNER.email)
  await page.getByLabel('Password').fill('short')
  await button(page, 'Create login').click()
  await expect(page.getByText('Use at least 8 characters.')).toBeVisible()
  await page.getByLabel('Password').fill(OWNER.password)
  await button(page, 'Create login').click()

  await page.getByLabel('Handle').fill(`@${account.handle}`)
  await page.getByLabel('App password').fill('aaaa-bbbb-cccc-dddd')
  await button(page, 'Connect account').click()
  await expect(page.getByRole('main').getByRole('alert')).toContainText(/password/i)
  await expectAccessible(page)
  await page.getByLabel('App password').fill(account.appPassword)
  await button(page, 'Connect account').click()

  await page.getByLabel('Post text').fill('Good tidings')
  await button(page, 'Publish now').click()
  await expect.poll(() => textsOn(account)).toEqual(['Good tidings'])

  await page.goto(setupLink)
  await expect(page.getByRole('heading', { name: 'Tidings is set up' })).toBeVisible()
  await expectAccessible(page)
})
