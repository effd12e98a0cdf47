import { expect, type Locator, type Page } from '@playwright/test'

export function rowOf(page: Page, text: string): Locator {
  return page.getByRole('main').getByRole('listitem').filter({ hasText: text })
}

export function button(within: Page | Locator, name: string): Locator {
  return within.getByRole('button', { name, exact: true })
}

export async function chooseFromMenu(page: Page, trigger: Locator, item: string): Promise<void> {
  await trigger.click()
  await page.getByRole('menuitem', { name: item, exact: true }).click()
}

const MAX_TABS = 40

export async function tabTo(page: Page, target: Locator): Promise<void> {
  await expect(target).toBeVisible()
  for (let presses = 0; presses < MAX_TABS; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return
    await page.keyboard.press('Tab')
  }
  throw new Error(`Tab does not reach ${target}`)
}
