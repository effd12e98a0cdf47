import { execSync } from 'node:child_process'
import type { LaunchOptions } from '@playwright/test'

/** Chromium heeds only the last such list, so this one repeats what the tests need of Playwright's. */
const DISABLED_FEATURES = [
  // Each new window would load two pages for its address bar, which take more work than most tests do.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  // These call home.
  'AimEnabled',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PreconnectToSearch',
  // These get in Playwright's way.
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'PaintHolding',
]

export const launchOptions: LaunchOptions = {
  executablePath: process.env.CHROME_PATH ?? execSync('command -v chromium', { encoding: 'utf8' }).trim(),
  args: [
    '--disable-background-networking',
    `--disable-features=${DISABLED_FEATURES}`,
    // No name but this machine's resolves, so neither a page nor the browser can reach the internet.
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1',
  ],
}
