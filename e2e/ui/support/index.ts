import { type BrowserContext, test as base, expect } from '@playwright/test'
import { type Network, startNetwork } from '../../support/network/network'
import type { TestProject } from '../../support/tidings/project'
import { enterProject, type Site, startSite } from './site'

export { expect } from '@playwright/test'
export { expectAccessible, LAPTOP, loaded, PHONE } from './screens'

interface TestFixtures {
  /** A new project of the owner's, with no accounts. The browser opens on it. */
  project: TestProject
  /** Set it to false for a browser that has not signed in. */
  signedIn: boolean
}

interface WorkerFixtures {
  network: Network
  site: Site
}

const START_TIMEOUT_MS = 180_000

/** Chromium reports a breach of the content security policy as a console error too. */
function collectErrors(context: BrowserContext): string[] {
  const errors: string[] = []
  context.on('weberror', (event) => errors.push(event.error().stack ?? event.error().message))
  context.on('console', (message) => {
    // The browser logs each refused call, though the page expects some and shows them to the user.
    const isRefusedCall =
      message.text().startsWith('Failed to load resource') && !message.location().url.includes('/_next/')
    if (message.type() === 'error' && !isRefusedCall) errors.push(message.text())
  })
  return errors
}

/** Every test also fails if a page throws, logs an error or breaches its content security policy. */
export const test = base.extend<TestFixtures, WorkerFixtures>({
  network: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const network = await startNetwork()
      await use(network)
      await network.stop()
    },
    { scope: 'worker', timeout: START_TIMEOUT_MS },
  ],
  site: [
    async ({ network }, use) => {
      // Far from the browser's zone and from UTC, so that a time read in the wrong one shows.
      const site = await startSite(network, { TZ: 'Pacific/Pago_Pago' })
      await use(site)
      await site.tidings.stop()
    },
    { scope: 'worker', timeout: START_TIMEOUT_MS },
  ],
  signedIn: [true, { option: true }],
  baseURL: ({ site }, use) => use(site.tidings.url),
  project: async ({ site }, use) => use(await site.createProject('Harbour Street')),
  context: async ({ context, site, project, signedIn }, use) => {
    if (signedIn)
      await enterProject(context, {
        url: site.tidings.url,
        cookie: site.cookie,
        projectId: project.projectId,
      })
    const errors = collectErrors(context)
    await use(context)
    expect(errors, 'errors in the browser').toEqual([])
  },
})
