import { chromium, type Page } from '@playwright/test'
import { launchOptions } from '../e2e/ui/support/browser'
import { LAPTOP } from '../e2e/ui/support/screens'
import { enterProject, startSite } from '../e2e/ui/support/site'
import { percentile } from './harness/measure'
import type { Topic } from './harness/topic'

const PARTS = 25
const SENTENCE = 'Fresh #rye from @bakery.test is out of the oven 🎉 and on the shelf. '
/** Four sentences take a part near its limit, so most of the typing is past it, which costs the most. */
const TEXT = SENTENCE.repeat(4)
const KEY_INTERVAL_MS = 50
/** An option of the calendar library, which no bundler renames. */
const CALENDAR_MARK = 'dayMaxEvents'

export const topic: Topic = {
  title: 'The composer',
  databases: ['embedded'],
  async run({ network, size, report }) {
    const site = await startSite(network)
    const browser = await chromium.launch(launchOptions)
    try {
      const { client, connectAccount, projectId } = await site.createProject('Bench')
      const accountIds = [(await connectAccount()).id]
      const context = await browser.newContext({ baseURL: site.tidings.url, viewport: LAPTOP })
      await enterProject(context, { url: site.tidings.url, cookie: site.cookie, projectId })

      let scripts: string[] = []
      for (const parts of [1, PARTS]) {
        const draftId = `drf_${parts}`
        const thread = Array(parts - 1).fill({ text: TEXT })
        await client.saveDraft({ draftId, content: { accountIds, text: TEXT, thread } })
        const page = await context.newPage()
        const readScripts = recordScripts(page)
        await page.goto(`/compose?draft=${draftId}`)
        const times = await timeKeys(page, SENTENCE.repeat(size(4, 1)))
        const name = parts === 1 ? 'A key in a lone post' : `A key in a thread of ${parts}`
        report({ name: `${name}, median`, value: percentile(times, 50), unit: 'ms' })
        report({ name: `${name}, 99th percentile`, value: percentile(times, 99), unit: 'ms', atMost: 16 })
        scripts = await readScripts()
        await page.close()
      }

      const calendar = await context.newPage()
      const readCalendarScripts = recordScripts(calendar)
      await calendar.goto('/calendar')
      await calendar.getByRole('cell').first().waitFor()
      const marked = (all: string[]): number => all.filter((script) => script.includes(CALENDAR_MARK)).length
      report({
        name: 'Script that the composer loads, uncompressed',
        value: scripts.join('').length / 1000,
        unit: 'kB',
      })
      report({
        name: "The calendar's files, loaded by the calendar",
        value: marked(await readCalendarScripts()),
        unit: 'files',
        atLeast: 1,
      })
      report({
        name: "The calendar's files, loaded by the composer",
        value: marked(scripts),
        unit: 'files',
        atMost: 0,
      })
    } finally {
      await browser.close()
      await site.tidings.stop()
    }
  },
}

function recordScripts(page: Page): () => Promise<string[]> {
  const bodies: Promise<string>[] = []
  page.on('response', (response) => {
    if (response.url().endsWith('.js')) bodies.push(response.text())
  })
  return () => Promise.all(bodies)
}

/**
 * The page's work for each key: its handlers, then the frame that shows it, from layout to paint.
 * The idle wait between the two is left out, since the screen's rate sets it.
 */
async function timeKeys(page: Page, text: string): Promise<number[]> {
  await page.getByLabel('Post text').press('Control+End')
  const times = await page.evaluateHandle(() => {
    const measured: number[] = []
    let pressedAt = 0
    addEventListener('keydown', () => (pressedAt = performance.now()), { capture: true })
    // React has drawn the change by the time that the event has risen to the window.
    addEventListener('input', () => {
      const handling = performance.now() - pressedAt
      requestAnimationFrame(() => {
        const frameStart = performance.now()
        const { port1, port2 } = new MessageChannel()
        port1.onmessage = () => measured.push(handling + performance.now() - frameStart)
        port2.postMessage(null)
      })
    })
    return measured
  })
  // An emoji is inserted with no key going down.
  await page.keyboard.type(text.replaceAll('🎉', ''), { delay: KEY_INTERVAL_MS })
  return times.jsonValue()
}
