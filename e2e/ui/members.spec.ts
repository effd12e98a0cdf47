import { createClient } from '@/lib/client'
import { inSeconds } from '../support/eventually'
import { newEmail, PASSWORD, tokenOf } from '../support/tidings/people'
import { expect, expectAccessible, test } from './support'
import { rowOf } from './support/find'

async function addMember(site, projectId: string, role: string) {
  const { url } = await site.asOwner(projectId).createInvitation({ role })
  const input = { token: tokenOf(url), email: newEmail(role), password: PASSWORD }
  return (await createClient({ baseUrl: site.tidings.url }).signUpWithInvitation(input)).user
}

test('an owner invites, revokes, changes a role and removes, but cannot be the last to leave', async ({
  page,
  site,
  project,
}) => {
  const { email } = await addMember(site, project.projectId, 'viewer')
  const members = async () => (await project.client.listMembers()).members
  await page.goto('/settings/members')

  await page.getByRole('button', { name: 'Invite someone' }).click()
  await page.getByRole('textbox', { name: 'Email' }).fill('guest@example.com')
  await expectAccessible(page)
  await page.getByRole('button', { name: 'Create link' }).click()
  const link = await page.getByLabel('Invitation link').inputValue()
  await page.getByRole('button', { name: 'Done' }).click()
  await expect(page.getByRole('list', { name: 'Invitations' })).toContainText('guest@example.com')
  await expectAccessible(page)
  await page.getByRole('button', { name: 'Revoke' }).click()
  await expect(page.getByText('None is open')).toBeVisible()

  await page.getByLabel(`Role of ${email}`).selectOption('Editor')
  await page.getByRole('switch', { name: 'Email me' }).click()
  await expect.poll(members).toMatchObject([{ emailAlerts: false }, { email, role: 'editor' }])

  await page.getByRole('button', { name: `Remove ${email}` }).click()
  await page.getByRole('button', { name: 'Remove member' }).click()
  await expect.poll(members).toHaveLength(1)

  await page.getByRole('button', { name: 'Leave project' }).click()
  await page.getByRole('dialog').getByRole('button', { name: 'Leave project' }).click()
  await expect(page.getByText('A project needs an owner').first()).toBeVisible()

  await page.goto(link)
  await expect(page.getByRole('heading', { name: 'This link no longer works' })).toBeVisible()
  await expectAccessible(page)
})

test.describe('signed out', () => {
  test.use({ signedIn: false })

  test('a newcomer joins with a link, sees no controls of an owner, and joins a second project', async ({
    page,
    site,
    project,
  }) => {
    const email = newEmail()
    await page.goto((await site.asOwner(project.projectId).createInvitation({ role: 'editor' })).url)
    await expect(page.getByRole('heading', { name: 'Join Harbour Street' })).toBeVisible()
    await expectAccessible(page)
    await page.getByLabel('Email').fill(email)
    await page.getByLabel('Password').fill(PASSWORD)
    await page.getByRole('button', { name: 'Create login and join' }).click()
    await page.waitForURL('/queue')

    await page.goto('/settings/members')
    await expect(page.getByRole('listitem').filter({ hasText: email })).toContainText('Editor')
    await expect(page.getByRole('button', { name: 'Invite someone' })).toHaveCount(0)
    await expectAccessible(page)
    await page.goto('/settings/webhooks')
    await expect(page.getByText('This is for owners')).toBeVisible()

    const second = await site.createProject('Bakery')
    await page.goto((await site.asOwner(second.projectId).createInvitation({ role: 'viewer' })).url)
    await expectAccessible(page)
    await page.getByRole('button', { name: 'Join project' }).click()
    await page.waitForURL('/queue')
    expect((await second.client.listMembers()).members).toMatchObject([{}, { email, role: 'viewer' }])

    await second.schedule(await second.connectAccount(), { text: 'Look only', publishAt: inSeconds(3600) })
    await page.reload()
    await expect(rowOf(page, 'Look only')).toBeVisible()
    await expect(rowOf(page, 'Look only').locator('button, input')).toHaveCount(0)
    await expect(page.getByRole('link', { name: 'New post' })).toHaveCount(0)
    await expectAccessible(page)
    await page.getByRole('link', { name: 'Import' }).click()
    await expect(page.getByText('You are a viewer here')).toBeVisible()
    await expectAccessible(page)
  })

  test('someone who has a login signs in to join, and later leaves', async ({ page, site, project }) => {
    const { email } = await addMember(site, (await site.createProject('Bakery')).projectId, 'editor')
    const members = async () => (await project.client.listMembers()).members
    await page.goto((await site.asOwner(project.projectId).createInvitation({ role: 'editor', email })).url)
    await page.getByRole('button', { name: 'I already have a login' }).click()
    await page.getByLabel('Password').fill(PASSWORD)
    await page.getByRole('button', { name: 'Sign in' }).click()
    await page.waitForURL('/queue')
    expect(await members()).toHaveLength(2)

    await page.goto('/settings/members')
    await page.getByRole('button', { name: 'Leave project' }).click()
    await page.getByRole('dialog').getByRole('button', { name: 'Leave project' }).click()
    await page.waitForURL('/queue')
    await expect(page.getByText('Bakery').filter({ visible: true }).first()).toBeVisible()
    expect(await members()).toHaveLength(1)
  })
})
