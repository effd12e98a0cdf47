import type { Page } from '@playwright/test'
import type { TestProject } from '../tidings/project'
import type { PdsAccount } from './account'

/** Signs in on the PDS's own pages, answers its question, and gives the callback's URL. */
export async function answerPds(page: Page, account: PdsAccount, answer: RegExp): Promise<string> {
  await page.getByLabel('Password', { exact: true }).fill(account.password)
  await page.getByRole('button', { name: 'Sign in' }).click()
  const callback = page.waitForRequest(/\/oauth\/callback/)
  await page.getByRole('button', { name: answer }).click()
  await page.waitForURL(({ pathname }) => !pathname.startsWith('/oauth/'))
  return (await callback).url()
}

export async function connectWithOAuth(
  page: Page,
  { client }: TestProject,
  account: PdsAccount,
): Promise<PdsAccount & { id: string }> {
  await page.goto((await client.connectAccount({ handle: account.handle })).authorizeUrl)
  await answerPds(page, account, /Authorize/)
  const connected = (await client.listAccounts()).accounts.find(({ did }) => did === account.did)
  if (!connected) throw new Error(`The sign-in ended at ${page.url()}`)
  return { ...account, id: connected.id }
}
