import { type ChildProcess, type ChildProcessWithoutNullStreams, spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { packageRoot } from '@/lib/package-root'
import type { Settings } from './settings'

export interface CommandResult {
  exitCode: number | null
  stdout: string
  stderr: string
}

const running = new Set<ChildProcess>()
process.once('exit', () => {
  for (const child of running) child.kill('SIGKILL')
})

/** Starts the built `tidings` command, with no settings but these. It does not outlive this process. */
export function spawnCommand(args: string[], env: Settings): ChildProcessWithoutNullStreams {
  const child = spawn(process.execPath, [join(packageRoot, 'dist/main.js'), ...args], {
    env: { NODE_ENV: 'production', ...env },
  })
  running.add(child)
  return child.once('exit', () => running.delete(child))
}

export async function runCommand(args: string[], env: Settings, input = ''): Promise<CommandResult> {
  const child = spawnCommand(args, env)
  child.stdin.end(input)
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')])
  return { exitCode: child.exitCode, stdout, stderr }
}
