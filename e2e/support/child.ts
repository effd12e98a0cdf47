import type { ChildProcess } from 'node:child_process'
import { once } from 'node:events'

const dependants = new Map<ChildProcess, NodeJS.Signals>()
process.once('exit', () => {
  for (const [child, signal] of dependants) child.kill(signal)
})

/** So that a run that throws leaves no server behind. */
export function endWithThisProcess<Child extends ChildProcess>(child: Child, signal: NodeJS.Signals): Child {
  dependants.set(child, signal)
  return child.once('exit', () => dependants.delete(child))
}

export function isRunning(child: ChildProcess): boolean {
  return child.exitCode === null && child.signalCode === null
}

export async function endProcess(child: ChildProcess, signal: NodeJS.Signals): Promise<void> {
  if (!isRunning(child)) return
  const exited = once(child, 'exit')
  child.ref()
  child.kill(signal)
  // A paused process would not act on the signal.
  child.kill('SIGCONT')
  await exited
}

/** The first message of a forked process, which it sends once it is ready. */
export function firstMessage<Message>(child: ChildProcess): Promise<Message> {
  return new Promise((resolve, reject) => {
    child.once('message', (message) => resolve(message as Message))
    child.once('exit', (code) => reject(new Error(`${child.spawnargs.at(-1)} ended with status ${code}.`)))
  })
}
