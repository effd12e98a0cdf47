import { expect, type Page, type ViewportSize } from '@playwright/test'
import { COLOUR_RULES, findViolations } from './axe'

export const LAPTOP = { width: 1280, height: 800 }
export const PHONE = { width: 390, height: 844 }

/** A theme changes nothing but colours, so the second at each width needs only the rules about them. */
const looks: { viewport: ViewportSize; colorScheme: 'light' | 'dark'; only?: string[] }[] = [
  { viewport: PHONE, colorScheme: 'light' },
  { viewport: PHONE, colorScheme: 'dark', only: COLOUR_RULES },
  { viewport: LAPTOP, colorScheme: 'dark' },
  { viewport: LAPTOP, colorScheme: 'light', only: COLOUR_RULES },
]

export async function loaded(page: Page): Promise<void> {
  await expect(page.locator('h1')).toBeAttached()
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0)
}

export async function expectAccessible(page: Page): Promise<void> {
  await loaded(page)
  await expectAccessibleAsItIs(page)
}

/** axe finds nothing and nothing scrolls sideways, on a phone and on a laptop, in the light and in the dark. */
export async function expectAccessibleAsItIs(page: Page): Promise<void> {
  const before = page.viewportSize() ?? LAPTOP
  // A toast has the same role, and goes by itself.
  const dialogs = page.getByRole('dialog').and(page.locator(':not([aria-modal=false])'))
  const dialogCount = await dialogs.count()
  for (const { viewport, colorScheme, only } of looks) {
    await page.setViewportSize(viewport)
    await page.emulateMedia({ colorScheme })
    const where = `${page.url()} at ${viewport.width} px, ${colorScheme}`
    expect(await findViolations(page, only), where).toEqual([])
    const width = await page.evaluate(() => document.documentElement.scrollWidth)
    expect(width, where).toBeLessThanOrEqual(viewport.width)
  }
  await page.setViewportSize(before)
  // One that a change of width had closed would have gone unchecked.
  expect(await dialogs.count(), 'open dialogs').toBeGreaterThanOrEqual(dialogCount)
}
