import { existsSync, readFileSync } from 'node:fs'
import { findProgram, Stop, setUp } from './shell.js'

const names = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome']
const macChrome = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome'

/** The path of the browser for tests: the one in CHROME_PATH, one that is installed, or one installed now. */
export async function findBrowser() {
  const chosen = process.env.CHROME_PATH
  if (chosen && !existsSync(chosen)) throw new Stop(`CHROME_PATH is ${chosen}, and nothing is there.`)
  if (chosen) return chosen

  const { chromium } = await import('@playwright/test')
  const installed = () => findProgram(names) ?? [macChrome, chromium.executablePath()].find(existsSync)
  if (!installed()) await installBrowser()
  return installed()
}

async function installBrowser() {
  const none = 'The browser tests need Chromium or Chrome, and neither is on PATH or in CHROME_PATH.'
  const isDebian =
    existsSync('/etc/debian_version') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'))
  if (isDebian && process.getuid() === 0) {
    const install = 'apt-get update -qq && apt-get install -y -qq chromium'
    await setUp(`${none} Installing Debian's chromium.`, 'sh', ['-c', install], {
      DEBIAN_FRONTEND: 'noninteractive',
    })
  } else {
    await setUp(`${none} Installing Playwright's.`, 'playwright', ['install', '--no-shell', 'chromium'])
  }
}
