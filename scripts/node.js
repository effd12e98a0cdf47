import { existsSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { findProgram, readJson, root, Stop, setUp } from './shell.js'

const oldestSupported = readJson('package.json').engines.node.replace('>=', '')

export function isNodeSupported() {
  return process.versions.node.localeCompare(oldestSupported, 'en', { numeric: true }) >= 0
}

/** The path of a Node that is new enough, which the first call takes from conda-forge. */
export async function useNewerNode() {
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
