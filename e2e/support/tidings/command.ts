import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { packageRoot } from '@/lib/package-root'
import { endWithThisProcess } from '../child'
import type { Settings } from './settings'

export interface CommandResult {
  exitCode: number | null
  stdout: string
  stderr: string
}

/** Starts the built `tidings` command, with no settings but these. It does not outlive this process. */
export function spawnCommand(args: string[], env: Settings): ChildProcessWithoutNullStreams {
  const child = spawn(process.execPath, [join(packageRoot, 'dist/main.js'), ...args], {
    env: { NODE_ENV: 'production', ...env },
  })
  return endWithThisProcess(child, 'SIGKILL')
}

export async function runCommand(args: string[], env: Settings, input = ''): Promise<CommandResult> {
  const child = spawnCommand(args, env)
  child.stdin.end(input)
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')])
  return { exitCode: child.exitCode, stdout, stderr }
}
