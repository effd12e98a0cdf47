// Stands behind the npm scripts, and brings a fresh clone to where each can run.
// It uses nothing from node_modules, and nothing that Node 20 lacks.
import { existsSync } from 'node:fs'
import { findBrowser } from './browser.js'
import { buildCommand, buildPages } from './build.js'
import { installDependencies } from './install.js'
import { onSupportedNode } from './node.js'
import { root, run } from './shell.js'

const tasks = {
  async build([only]) {
    await buildCommand()
    if (only !== 'command') await buildPages()
  },

  async tidings(args) {
    await tasks.build(args.length === 0 || args[0] === 'serve' ? [] : ['command'])
    if (existsSync('.env')) process.loadEnvFile()
    // npm moved to the package's folder, and paths in arguments and settings are relative to the user's.
    process.chdir(process.env.INIT_CWD ?? root)
    process.argv.splice(2, 1)
    await import('../dist/main.js')
  },

  async test() {
    await run('biome', ['check'])
    await run('tsc', [])
    await prepareForTests()
    await run('vitest', ['run'])
    await run('playwright', ['test'])
  },

  async demo(args) {
    await tasks.build([])
    await run('node', ['--import', 'tsx', 'e2e/demo/main.ts', ...args])
  },

  async chaos(args) {
    await tasks.build([])
    await run('node', ['--import', 'tsx', 'e2e/chaos/main.ts', ...args])
  },

  async bench(args) {
    await prepareForTests()
    await run('node', ['--import', 'tsx', 'bench/main.ts', ...args])
  },

  async pictures() {
    await prepareForTests()
    await run('node', ['--import', 'tsx', 'e2e/demo/screenshots.ts'])
  },

  async fixture() {
    await run('node', ['--import', 'tsx', 'e2e/upgrade/make-fixture.ts'])
    await run('biome', ['format', '--write', 'e2e/upgrade/fixtures'])
  },

  /** Any installed tool on the right Node, as in `node scripts/run.js exec vitest run e2e/api`. */
  exec: ([tool, ...args]) => run(tool, args),
}

async function prepareForTests() {
  process.env.CHROME_PATH = await findBrowser()
  await tasks.build([])
}

await onSupportedNode(async () => {
  const [task, ...args] = process.argv.slice(2)
  process.env.NEXT_TELEMETRY_DISABLED = '1'
  await installDependencies()
  await tasks[task](args)
})
