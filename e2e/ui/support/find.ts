import type { Locator, Page } from '@playwright/test'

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
