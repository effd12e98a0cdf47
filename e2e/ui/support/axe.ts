import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import type { Page } from '@playwright/test'
import type Axe from 'axe-core'

declare const axe: typeof Axe

const source = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8')

/** All of axe's default rules that read a colour. */
export const COLOUR_RULES = ['color-contrast', 'link-in-text-block']

/** What axe finds wrong, a line for each element. It checks every default rule, or `only` these. */
export async function findViolations(page: Page, only?: string[]): Promise<string[]> {
  // Loading axe takes longer than running it, so a document loads it once.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(source)
  return page.evaluate(async (runOnly) => {
    const { violations } = await axe.run({ runOnly, resultTypes: ['violations'] })
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    )
  }, only)
}
