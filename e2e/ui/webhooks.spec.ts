import { startReceiver, verified } from '../support/receiver'
import { expect, expectAccessible, test } from './support'

test('a webhook is added, tested, resent, rotated, turned off and deleted', async ({ page, project }) => {
  const receiver = await startReceiver({ status: 503, headers: { 'retry-after': '600' } })
  const choose = async (action: string) => {
    await page.getByRole('button', { name: 'More actions' }).click()
    await page.getByRole('menuitem', { name: action }).click()
  }
  const takeSecret = async () => {
    const secret = await page.getByLabel('Signing secret').inputValue()
    await page.getByRole('button', { name: 'Done' }).click()
    return secret
  }
  await page.goto('/settings/webhooks')
  await expect(page.getByText('No webhooks yet')).toBeVisible()
  await expectAccessible(page)

  await page.getByRole('button', { name: 'Add webhook' }).click()
  await page.getByLabel('URL').fill(receiver.url.replace('//', '//user:password@'))
  await page.keyboard.press('Enter')
  await expect(page.getByLabel('URL')).toHaveAccessibleDescription(/Leave out the user name/)
  await expectAccessible(page)
  await page.getByLabel('URL').fill(receiver.url)
  await page.getByLabel('post.cancelled').uncheck()
  await page.getByRole('dialog').getByRole('button', { name: 'Add webhook' }).click()
  await expect(page.getByLabel('Signing secret')).toBeVisible()
  await expectAccessible(page)
  const secret = await takeSecret()
  expect((await project.client.listWebhooks()).webhooks[0].events).not.toContain('post.cancelled')

  await page.getByRole('button', { name: 'Send test' }).click()
  await page.getByText('Retrying').click()
  await expect(page.getByText('The receiver answered 503.')).toBeVisible()
  await expectAccessible(page)
  receiver.answer = { status: 204 }
  await page.getByRole('button', { name: 'Resend' }).click()
  await expect(page.getByText('Accepted with 204')).toBeVisible()
  expect(verified(await receiver.arrival(2), secret).type).toBe('webhook.test')

  await choose('Rotate secret')
  await expect(page.getByRole('dialog', { name: 'Rotate the secret?' })).toBeVisible()
  await expectAccessible(page)
  await page.getByRole('dialog').getByRole('button', { name: 'Rotate secret' }).click()
  const newSecret = await takeSecret()
  await expect(page.getByText('The old secret also signs until')).toBeVisible()
  const account = await project.connectAccount()
  await project.client.createPost({ accountIds: [account.id], text: 'Out it goes' })
  expect(verified(await receiver.arrival(3), newSecret).data.target.uri).toBe((await account.posts())[0].uri)
  await expect(page.locator('summary', { hasText: 'target.published' })).toContainText('Delivered')

  await choose('Turn off')
  await expect(page.getByText('Turned off')).toBeVisible()
  await choose('Delete')
  await page.getByRole('button', { name: 'Delete webhook' }).click()
  await expect(page.getByText('No webhooks yet')).toBeVisible()
})

test('a list that cannot be loaded says so, and can be tried again', async ({ page }) => {
  await page.route('**/api/v1/webhooks', (route) => route.abort())
  await page.goto('/settings/webhooks')
  await expect(page.getByText('This could not be loaded')).toBeVisible()
  await page.unrouteAll()
  await page.getByRole('button', { name: 'Try again' }).click()
  await expect(page.getByText('No webhooks yet')).toBeVisible()
})
