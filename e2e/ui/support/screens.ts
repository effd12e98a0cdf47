import { AxeBuilder } from '@axe-core/playwright'
import { expect, type Page } from '@playwright/test'

export const LAPTOP = { width: 1280, height: 800 }
export const PHONE = { width: 390, height: 844 }

const everyLook = [
  { viewport: PHONE, colorScheme: 'dark' },
  { viewport: LAPTOP, colorScheme: 'light' },
  { viewport: PHONE, colorScheme: 'light' },
  { viewport: LAPTOP, colorScheme: 'dark' },
] as const

export async function loaded(page: Page): Promise<void> {
  await expect(page.locator('h1')).toBeAttached()
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0)
}

/**
 * axe finds nothing and nothing scrolls sideways, on a phone in the dark and on a laptop in the light.
 * What only one width shows needs `bothThemesAtEachWidth`.
 */
export async function expectAccessible(page: Page, { bothThemesAtEachWidth = false } = {}): Promise<void> {
  const looks = bothThemesAtEachWidth ? everyLook : everyLook.slice(0, 2)
  await loaded(page)
  const before = page.viewportSize() ?? LAPTOP
  for (const { viewport, colorScheme } of looks) {
    await page.setViewportSize(viewport)
    await page.emulateMedia({ colorScheme })
    const where = `${page.url()} at ${viewport.width} px, ${colorScheme}`
    // The legacy mode opens no second page, and differs only for frames, which Tidings has none of.
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze()
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    )
    expect(found, where).toEqual([])
    expect(await page.evaluate(() => document.documentElement.scrollWidth), where).toBeLessThanOrEqual(
      viewport.width,
    )
  }
  await page.setViewportSize(before)
}
