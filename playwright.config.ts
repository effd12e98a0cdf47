import { defineConfig } from '@playwright/test'
import { launchOptions } from './e2e/ui/support/browser'
import { LAPTOP } from './e2e/ui/support/screens'

export default defineConfig({
  testDir: 'e2e/ui',
  testMatch: '*.spec.ts',
  // A worker starts a PDS and a Tidings once, and each of its tests gets a project there.
  // Three keep two cores busy, since tests also wait for polls and due times.
  workers: 3,
  fullyParallel: true,
  retries: 0,
  forbidOnly: true,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    launchOptions,
    viewport: LAPTOP,
    locale: 'en-US',
    // Unlike the server's, so that a time read in the wrong zone shows.
    timezoneId: 'America/New_York',
    contextOptions: { reducedMotion: 'reduce' },
    actionTimeout: 15_000,
    screenshot: 'only-on-failure',
  },
})
