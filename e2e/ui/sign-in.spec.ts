import type { Page } from '@playwright/test'
import { OWNER } from '../support/tidings/owner'
import { test as base, expect, expectAccessible } from './support'
import { button, chooseFromMenu, rowOf } from './support/find'
import { type Site, startSite } from './support/site'

async function signIn(page: Page, password = OWNER.password): Promise<void> {
  await page.getByLabel('Email').fill(OWNER.email)
  await page.getByLabel('Password').fill(password)
  await button(page, 'Sign in').click()
}

// A server that no other test uses, since a new password ends the owner's other logins.
const test = base.extend<{ ownSite: Site }>({
  ownSite: async ({ network }, use) => {
    const site = await startSite(network, { PUBLIC_URL: 'https://tidings.example.com' })
    await use(site)
    await site.tidings.stop()
  },
})

test.use({ signedIn: false })

for (const host of ['127.0.0.1', 'localhost']) {
  test(`at ${host}, signing in leads to the page asked for, and signing out ends the login`, async ({
    page,
    context,
    site,
  }) => {
    const origin = site.tidings.url.replace('127.0.0.1', host)
    await page.goto(`${origin}/queue?tab=sent`)
    await signIn(page, 'not-the-password')
    await expect(page.getByText('That email and password do not match.')).toBeVisible()
    if (host === 'localhost') await expectAccessible(page)
    await signIn(page)
    await expect(page).toHaveURL(`${origin}/queue?tab=sent`)
    const cookies = await context.cookies()

    await chooseFromMenu(page, button(page, OWNER.email), 'Sign out')
    await expect(page).toHaveURL(`${origin}/sign-in`)

    await context.addCookies(cookies)
    expect((await page.request.get(`${origin}/api/v1/session`)).status()).toBe(401)
  })
}

test('a login that is revoked is renewed over the page, keeping what was typed', async ({
  page,
  site,
  project,
}) => {
  await page.goto(`/settings/project?projectId=${project.projectId}`)
  await signIn(page)
  await page.getByLabel('Name').fill('Quay Street')

  const { logins } = await (await page.request.get('/api/v1/logins')).json()
  await site
    .asOwner()
    .revokeLogin({ loginId: logins.find((login: { current: boolean }) => login.current).id })
  await expect(page.getByLabel('Password')).toBeFocused()
  await expectAccessible(page)
  await signIn(page)
  await expect(page.getByRole('dialog', { name: 'Sign in again' })).toBeHidden()
  await button(page, 'Save').click()

  await expect(button(page, 'Project: Quay Street')).toBeVisible()
})

test('behind HTTPS, a user signs another browser out, changes the password, and resets it with a link', async ({
  page,
  context,
  ownSite,
}) => {
  const { url } = ownSite.tidings
  await test.step('the cookie is secure, and OAuth leads', async () => {
    await page.goto(`${url}/connect`)
    await signIn(page)
    await expect(button(page, 'Continue to Bluesky')).toBeVisible()
    await expect(page.getByLabel('App password')).toBeHidden()
    const cookies = await context.cookies()
    expect(cookies.map(({ name }) => name)).toContain(ownSite.cookie.split('=')[0])
    for (const cookie of cookies)
      expect(cookie).toMatchObject({ secure: true, httpOnly: true, sameSite: 'Lax' })
  })

  await page.goto(`${url}/settings/profile`)
  await button(rowOf(page, 'Since'), 'Sign out').click()
  await expect(rowOf(page, 'Since')).toHaveText([/This browser/])
  await expect(ownSite.asOwner().getSession()).rejects.toMatchObject({ code: 'unauthenticated' })

  await page.getByLabel('Current password').fill(OWNER.password)
  await page.getByLabel('New password').fill('the-second-password')
  await button(page, 'Change password').click()
  await expect(page.getByText('Password changed')).toBeVisible()
  await chooseFromMenu(page, button(page, OWNER.email), 'Sign out')
  await signIn(page, 'the-second-password')
  await expect(page.getByRole('heading', { name: 'Queue' })).toBeVisible()

  const { stdout } = await ownSite.tidings.run('user', 'reset-password', OWNER.email)
  await page.context().clearCookies()
  await page.goto(stdout.trim().replace(ownSite.tidings.env.PUBLIC_URL ?? '', url))
  await expectAccessible(page)
  await page.getByLabel('Password').fill('the-third-password')
  await button(page, 'Save and sign in').click()
  await expect(page.getByRole('heading', { name: 'Queue' })).toBeVisible()
})
