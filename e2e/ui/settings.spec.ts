import { text } from 'node:stream/consumers'
import type { Page } from '@playwright/test'
import { createClient } from '@/lib/client'
import { expect, expectAccessible, test } from './support'
import { textsOn } from './support/arrange'
import { button, chooseFromMenu, rowOf } from './support/find'

async function makeKey(page: Page, name: string, readOnly: boolean) {
  await button(page, 'New key').click()
  await page.getByLabel('Name').fill(name)
  await page.getByLabel('Read-only').setChecked(readOnly)
  // One key looks at the form and the other at the secret.
  if (readOnly) await expectAccessible(page)
  await button(page, 'Create key').click()
  const apiKey = await page.getByRole('textbox', { name: 'API key' }).inputValue()
  if (!readOnly) await expectAccessible(page)
  await button(page, 'Done').click()
  expect(await page.content()).not.toContain(apiKey)
  return createClient({ baseUrl: new URL(page.url()).origin, apiKey, retries: 0 })
}

test('a key posts until it is revoked, and a read-only key never does', async ({ page, project }) => {
  const account = await project.connectAccount()
  const post = (words: string) => ({ accountIds: [account.id], text: words })
  await page.goto('/settings/keys')
  const writer = await makeKey(page, 'Release script', false)
  const reader = await makeKey(page, 'Status board', true)

  await writer.createPost(post('Version 2.4 is out'))
  await expect(reader.createPost(post('From the reader'))).rejects.toMatchObject({ code: 'forbidden' })
  expect((await reader.listPosts()).posts).toHaveLength(1)

  await button(page, 'Revoke Release script').click()
  await button(page, 'Revoke key').click()
  await expect(rowOf(page, 'Release script')).toHaveCount(0)
  await expect(page.getByText('Key revoked')).toBeVisible()
  await expect(writer.createPost(post('After revoking'))).rejects.toMatchObject({ code: 'unauthenticated' })
  expect(await textsOn(account)).toEqual(['Version 2.4 is out'])
})

test('usage shows what the PDS holds, and exports it', async ({ page, project }) => {
  const account = await project.connectAccount()
  for (const words of ['One', 'Two'])
    await project.client.createPost({ accountIds: [account.id], text: words })

  await page.goto('/settings/usage')
  await expect(page.getByRole('row', { name: account.handle }).getByRole('cell')).toHaveText([/@/, '2', '0'])
  await expect(page.getByRole('list', { name: 'Usage by day' })).toContainText('2 posts, 0 reposts')
  await expectAccessible(page)
  const download = page.waitForEvent('download')
  await page.getByRole('link', { name: 'Export CSV' }).click()

  expect(await text(await (await download).createReadStream())).toContain(account.handle)
  expect(await account.posts()).toHaveLength(2)
})

test('a new project starts empty, and each tab stays in its own project', async ({
  page,
  context,
  project,
}) => {
  const account = await project.connectAccount()
  const name = `Stall ${project.projectId}`
  await page.goto('/settings/accounts')
  await expect(rowOf(page, account.handle)).toBeVisible()

  const second = await context.newPage()
  await second.goto('/queue')
  await chooseFromMenu(second, button(second, 'Project: Harbour Street'), 'New project')
  await second.getByLabel('Project name').fill(name)
  await button(second, 'Create project').click()
  await expect(second.getByRole('heading', { name: 'Connect a Bluesky account' })).toBeVisible()
  await second.goto('/settings/accounts')
  await expect(second.getByText('No account yet')).toBeVisible()

  await page.reload()
  await expect(rowOf(page, account.handle)).toBeVisible()
  await chooseFromMenu(page, button(page, 'Project: Harbour Street'), name)
  await expect(button(page, `Project: ${name}`)).toBeVisible()
})

test("the project's lateness limit applies to the next post", async ({ page, project }) => {
  const account = await project.connectAccount()
  await page.goto('/settings/project')
  await page.getByLabel('Lateness limit').selectOption({ label: '15 minutes' })
  await button(page, 'Save').click()
  await expect(page.getByText('Project saved')).toBeVisible()

  expect((await project.schedule(account)).maxDelaySeconds).toBe(900)
})
