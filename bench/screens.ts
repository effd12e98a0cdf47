import { chromium, type Page } from '@playwright/test'
import { DAY, fromNow } from '@/lib/core/durations'
import { newId } from '@/lib/core/ids'
import { createOwner } from '../e2e/support/tidings/owner'
import { launchOptions } from '../e2e/ui/support/browser'
import { LAPTOP } from '../e2e/ui/support/screens'
import { enterProject, ownerCookie } from '../e2e/ui/support/site'
import { compareSizes, type GrowingProject, startProject } from './harness/growing-project'
import type { Times } from './harness/growth'
import { longThread, type ProjectSize } from './harness/project-sizes'
import type { Topic } from './harness/topic'

const SETTINGS = ['accounts', 'slots', 'keys', 'webhooks', 'members', 'usage', 'project', 'profile']
const DASHBOARD = [
  ...['/queue', '/queue?tab=sent', '/queue?tab=attention', '/held', '/calendar', '/drafts', '/series'],
  ...['/import', '/compose', '/connect', ...SETTINGS.map((name) => `/settings/${name}`)],
]
const SIGNED_OUT = ['/sign-in', '/reset-password?token=none', '/invite?token=none', '/reference']

export const topic: Topic = {
  title: 'Every screen, in a small project and in a large one',
  databases: ['embedded'],
  async run(bench) {
    const project = await startProject(bench)
    const { tidings, projectId } = project
    const { url } = tidings
    await createOwner(await tidings.setupLink())
    const cookie = await ownerCookie(url)
    const browser = await chromium.launch(launchOptions)

    /** Opens the address in a browser with an empty cache, and lends the page. */
    async function visit<Result>(path: string, look: (page: Page) => Promise<Result>): Promise<Result> {
      await using context = await browser.newContext({ baseURL: url, viewport: LAPTOP })
      if (!SIGNED_OUT.includes(path)) await enterProject(context, { url, cookie, projectId })
      const page = await context.newPage()
      await page.goto(path, { waitUntil: 'commit' })
      return await look(page)
    }

    try {
      const empty = await visit('data:text/html,<h1>Empty</h1>', (page) => page.evaluate(shownAt, ''))
      bench.report({ name: 'An empty page', value: empty, unit: 'ms' })
      await compareSizes(bench, project, async (size) => {
        const dashboard = [...named(DASHBOARD), ...(await threadScreens(project, size))]
        const moves = await visit('/settings/profile', (page) => timeTour(page, dashboard))
        const loads: Times = new Map()
        for (const [name, path] of [...dashboard, ...named(SIGNED_OUT)])
          loads.set(name, await visit(path, (page) => page.evaluate(shownAt, path)))
        return { 'First load': loads, Navigation: moves }
      })
    } finally {
      await browser.close()
    }
  },
}

type Screen = [name: string, path: string]

const named = (paths: string[]): Screen[] => paths.map((path) => [path, path])

async function threadScreens({ client, account }: GrowingProject, size: ProjectSize): Promise<Screen[]> {
  const content = { accountIds: [account.id], ...longThread(size), publishAt: fromNow(DAY).toISOString() }
  const { post } = await client.createPost(content)
  const { draft } = await client.saveDraft({ draftId: newId('drf'), content })
  return [
    ['A thread', `/posts/${post.id}`],
    ["A thread's draft", `/compose?draft=${draft.id}`],
  ]
}

/** Goes from each screen to the next as a link does, with none of them seen before. */
async function timeTour(page: Page, screens: Screen[]): Promise<Times> {
  await page.evaluate(shownAt, '')
  const times: Times = new Map()
  for (const [name, path] of screens) {
    const leftAt = await page.evaluate<number>(`next.router.push(${JSON.stringify(path)}), performance.now()`)
    times.set(name, (await page.evaluate(shownAt, path)) - leftAt)
  }
  return times
}

/** Runs in the page. When the first frame at that address with a heading and nothing loading was painted. */
async function shownAt(path: string): Promise<number> {
  while (
    !location.href.endsWith(path) ||
    !document.querySelector('h1') ||
    document.querySelector('[aria-busy=true]')
  ) {
    if (performance.now() > 120_000) throw new Error(`${path} never showed.`)
    await new Promise(requestAnimationFrame)
  }
  await new Promise((resolve) => setTimeout(resolve))
  return performance.now()
}
