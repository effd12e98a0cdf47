import { execSync } from 'node:child_process'
import type { LaunchOptions } from '@playwright/test'

export const launchOptions: LaunchOptions = {
  executablePath: process.env.CHROME_PATH ?? execSync('command -v chromium', { encoding: 'utf8' }).trim(),
  args: [
    '--disable-background-networking',
    // No name but this machine's resolves, so neither a page nor the browser can reach the internet.
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1',
  ],
}
