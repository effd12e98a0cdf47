import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readFileSync } from 'node:fs'
import { constants } from 'node:os'
import { delimiter, dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const root = fileURLToPath(new URL('..', import.meta.url))

const forwardedSignals = ['SIGINT', 'SIGTERM', 'SIGHUP']

/** Ends the script with a message and no stack. */
export class Stop extends Error {
  constructor(message, exitCode = 1) {
    super(message)
    this.exitCode = exitCode
  }
}

export function readJson(path) {
  return JSON.parse(readFileSync(join(root, path), 'utf8'))
}

/** The full path of the first of these programs that is on PATH. */
export function findProgram(names) {
  const folders = process.env.PATH.split(delimiter)
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync)
}

/** Runs a program in the package's folder, passing signals on. If it fails, so does the script. */
export async function run(program, args, { cwd = root, stdio = 'inherit', env } = {}) {
  const PATH = [dirname(process.execPath), join(root, 'node_modules/.bin'), process.env.PATH].join(delimiter)
  const child = spawn(program, args, { cwd, stdio, env: { ...process.env, ...env, PATH } })
  const forward = (signal) => child.kill(signal)
  for (const signal of forwardedSignals) process.on(signal, forward)
  const [code, signal] = await once(child, 'exit')
  for (const signal of forwardedSignals) process.off(signal, forward)
  if (code !== 0) throw new Stop('', code ?? 128 + constants.signals[signal])
}

/** Runs a step of setting up. Its output goes to standard error, since a command's own may be piped. */
export function setUp(message, program, args, env) {
  console.error(message)
  return run(program, args, { stdio: ['ignore', 2, 2], env })
}
