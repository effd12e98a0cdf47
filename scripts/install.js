import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { readJson, root, setUp } from './shell.js'

function isInstalled([folder, { version, optional }]) {
  const manifest = join(folder, 'package.json')
  return existsSync(join(root, manifest)) ? readJson(manifest).version === version : optional
}

/** Makes node_modules match the lock file, if it does not. */
export async function installDependencies() {
  if (Object.entries(readJson('package-lock.json').packages).every(isInstalled)) return
  await setUp('Installing dependencies…', 'npm', [
    'install',
    '--no-save',
    '--include=dev',
    '--ignore-scripts',
    '--loglevel=error',
  ])
}
