import { type BrowserContext, chromium, type Page } from '@playwright/test'
import { DAY, fromNow } from '@/lib/core/durations'
import { manyRows } from '../e2e/support/planning'
import { createOwner } from '../e2e/support/tidings/owner'
import { launchOptions } from '../e2e/ui/support/browser'
import { LAPTOP } from '../e2e/ui/support/screens'
import { enterProject, ownerCookie } from '../e2e/ui/support/site'
import { addBulkPosts } from './harness/bulk-posts'
import { percentile, timed } from './harness/measure'
import type { Topic } from './harness/topic'

const POSTS_A_MONTH = 1000
const MONTH = 30 * DAY
/** How long a person looks at one page before turning to the next. */
const READING_MS = 700
const CARD = '[data-item]'

export const topic: Topic = {
  title: 'The calendar',
  databases: ['embedded'],
  async run({ size, start, whileStopped, report }) {
    const tidings = await start()
    const { projectId, connectAccount } = await tidings.createProject()
    await createOwner(await tidings.setupLink())
    const accounts = [await connectAccount(), await connectAccount(), await connectAccount()]
    const count = size(100_000, 10_000)
    const half = ((count / POSTS_A_MONTH) * MONTH) / 2
    await whileStopped(tidings, (ctx) =>
      addBulkPosts(ctx, { projectId, accounts, count, from: fromNow(-half), to: fromNow(half) }),
    )

    const { url } = tidings
    const cookie = await ownerCookie(url)
    const browser = await chromium.launch(launchOptions)
    async function newVisitor(): Promise<BrowserContext> {
      const context = await browser.newContext({ baseURL: url, viewport: LAPTOP })
      await enterProject(context, { url, cookie, projectId })
      return context
    }

    try {
      const loads: number[] = []
      for (let visit = 0; visit < size(7, 2); visit++) {
        const context = await newVisitor()
        const page = await context.newPage()
        await page.goto('/calendar', { waitUntil: 'commit' })
        loads.push(await page.evaluate(paintedAt, CARD))
        await context.close()
      }
      report({
        name: 'Usable, with an empty browser cache, median',
        value: percentile(loads, 50),
        unit: 'ms',
        atMost: 1000,
      })

      const page = await (await newVisitor()).newPage()
      for (const [view, unit] of [
        ['month', 'month'],
        ['week', 'week'],
        ['list', 'month'],
      ]) {
        await page.goto(`/calendar?view=${view}`)
        const turns = await timeTurns(page, `Next ${unit}`, size(20, 3))
        const name = `Next ${unit}, in the ${view} view`
        report({ name: `${name}, median`, value: percentile(turns, 50), unit: 'ms' })
        report({ name: `${name}, 95th percentile`, value: percentile(turns, 95), unit: 'ms', atMost: 200 })
      }

      const rows = size(10_000, 1000)
      await page.goto('/import')
      const file = { name: 'plan.csv', mimeType: 'text/csv', buffer: Buffer.from(manyRows(rows)) }
      await page.locator('input[type=file]').setInputFiles(file)
      await page.getByText('Choose the accounts').waitFor()
      const previewed = await timed(async () => {
        await page.getByRole('checkbox').first().check()
        await page.getByText('Batch 0 ').waitFor()
      })
      report({ name: `An import's preview of ${rows} rows, on screen`, value: previewed, unit: 'ms' })
    } finally {
      await browser.close()
    }
  },
}

/** Runs in the page. When the first frame with a card that is not marked as old was painted. */
async function paintedAt(card: string): Promise<number> {
  while (!document.querySelector(`${card}:not([data-old])`)) await new Promise(requestAnimationFrame)
  await new Promise((resolve) => setTimeout(resolve))
  return performance.now()
}

/** From the press to the frame that shows the next period's posts. */
async function timeTurns(page: Page, label: string, count: number): Promise<number[]> {
  await page.evaluate(paintedAt, CARD)
  const times: number[] = []
  for (let turn = 0; turn < count; turn++) {
    await page.waitForTimeout(READING_MS)
    const pressedAt = await page
      .getByRole('button', { name: label })
      .evaluate((button: HTMLElement, card) => {
        for (const each of document.querySelectorAll(card)) each.toggleAttribute('data-old', true)
        const now = performance.now()
        button.click()
        return now
      }, CARD)
    times.push((await page.evaluate(paintedAt, CARD)) - pressedAt)
  }
  return times
}
