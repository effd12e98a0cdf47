import type { Page } from '@playwright/test'
import { inSeconds } from '../support/eventually'
import { expect, expectAccessible, test } from './support'
import { button, rowOf } from './support/find'
import { expectAccessibleAsItIs } from './support/screens'

const HOUR = 3600

/** Changes the real answer, for states that take days or a restore to come about. e2e/api brings them about. */
async function amend(page: Page, path: string, change: (body) => void) {
  await page.route(`**/api/v1/${path}`, async (route) => {
    const response = await route.fetch()
    const json = await response.json()
    change(json)
    await route.fulfill({ response, json })
  })
}

test.afterEach(({ page }) => page.unrouteAll({ behavior: 'ignoreErrors' }))

test('banners tell of a login that ends, a stuck series, a held deletion and a time asleep', async ({
  page,
  project,
}) => {
  const account = await project.connectAccount()
  const post = await project.schedule(account, { text: 'Half price', publishAt: inSeconds(HOUR) })
  await project.client.createFollowUp({ postId: post.id, kind: 'delete', afterSeconds: HOUR })
  const { followUps } = await project.client.listFollowUps()
  const outages = [{ from: inSeconds(-9.5 * HOUR), to: inSeconds(-2 * HOUR) }]
  await amend(page, 'project/attention', ({ attention }) =>
    Object.assign(attention, { stuckSeries: 1, outages }),
  )
  await amend(page, 'accounts?*', ({ accounts }) =>
    Object.assign(accounts[0], { loginKind: 'oauth', loginExpiresAt: inSeconds(30.5 * HOUR) }),
  )
  await amend(page, 'follow-ups?*', (body) => {
    body.followUps = followUps.map((each) => ({ ...each, status: 'held' }))
  })

  await page.goto('/settings/accounts')
  await expect(page.getByText(`The login of @${account.handle} ends in 30 hours.`)).toBeVisible()
  await expect(rowOf(page, account.handle)).toContainText('Login ends soon')
  await expect(page.getByText('1 repeating post cannot go on.')).toBeVisible()
  await expect(page.getByText('1 deletion fell due during a pause.')).toBeVisible()
  await expect(page.getByText('off or asleep for 7 hours')).toBeVisible()
  await expectAccessible(page)

  await button(page, 'Got it').click()
  await page.goto('/held')
  await expect(button(rowOf(page, 'Half price'), 'Delete now')).toBeVisible()
  await expect(page.getByText('off or asleep')).toBeHidden()
  await expectAccessible(page)
})

test('the app is accessible while it opens, when it cannot, and while a list loads', async ({ page }) => {
  const answer = Promise.withResolvers<void>()
  await page.route('**/api/v1/session', (route) => answer.promise.then(() => route.abort()))
  await page.goto('/drafts')
  await expect(page.getByRole('main').getByRole('status')).toHaveCSS('opacity', '1')
  await expectAccessibleAsItIs(page)

  answer.resolve()
  await expect(page.getByText('This could not be loaded')).toBeVisible()
  await expectAccessible(page)

  await page.unrouteAll()
  await page.route('**/api/v1/drafts*', () => {})
  await button(page, 'Try again').click()
  await expect(page.getByText('Loading')).toBeAttached()
  await expectAccessibleAsItIs(page)
})
