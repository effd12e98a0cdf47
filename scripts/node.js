import { existsSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { findProgram, readJson, root, run, Stop, setUp } from './shell.js'

const oldestSupported = readJson('package.json').engines.node.replace('>=', '')

/** Runs `main`, or this whole script again on a newer Node if this one is too old. */
export async function onSupportedNode(main) {
  const isSupported = process.versions.node.localeCompare(oldestSupported, 'en', { numeric: true }) >= 0
  try {
    await (isSupported ? main() : run(await newerNode(), process.argv.slice(1), { cwd: process.cwd() }))
  } catch (error) {
    if (!(error instanceof Stop)) throw error
    if (error.message) console.error(error.message)
    process.exitCode = error.exitCode
  }
}

/** The path of a Node that is new enough, which the first call takes from conda-forge. */
async function newerNode() {
  const folder = join(root, '.runtime/node')
  const node = join(folder, 'bin/node')
  // Conda writes its history last, so an interrupted install has none.
  if (existsSync(node) && existsSync(join(folder, 'conda-meta/history'))) return node

  const tooOld = `Tidings needs Node ${oldestSupported} or later, and this is ${process.versions.node}.`
  const conda = findProgram(['micromamba', 'mamba', 'conda'])
  if (!conda) throw new Stop(`${tooOld} Install Node 24 from https://nodejs.org and run this again.`)
  rmSync(folder, { recursive: true, force: true })
  await setUp(`${tooOld} Putting Node 24 in .runtime/, for this folder only.`, conda, [
    ...['create', '--yes', '--quiet', '--prefix', folder],
    ...['--override-channels', '--channel', 'conda-forge', 'nodejs=24'],
  ])
  return node
}
