import type { ChildProcess } from 'node:child_process'
import { endProcess, isRunning } from '../child'
import { spawnCommand } from './command'
import type { Settings } from './settings'

/** A `tidings serve` or `tidings worker` of the built product, which can be killed and started again. */
export class TidingsProcess {
  /** All that it has printed and logged, over all its starts. */
  output = ''
  readonly #command: 'serve' | 'worker'
  readonly #env: Settings
  #child: ChildProcess | undefined

  constructor(command: 'serve' | 'worker', env: Settings) {
    this.#command = command
    this.#env = env
  }

  get pid(): number | undefined {
    return this.#child?.pid
  }

  get running(): boolean {
    return this.#child !== undefined && isRunning(this.#child)
  }

  /** Resolves once it says that it is running. */
  start(changes?: Settings): Promise<this> {
    const child = spawnCommand([this.#command], { ...this.#env, ...changes })
    this.#child = child
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (printed) => {
        this.output += printed
      })
    }
    return new Promise((resolve, reject) => {
      child.stdout.on('data', (printed: string) => printed.includes('is running') && resolve(this))
      child.once('close', () => reject(new Error(`Tidings did not start:\n${this.output.slice(-2000)}`)))
    })
  }

  /** SIGSTOP freezes it and SIGCONT thaws it. */
  signal(signal: NodeJS.Signals): void {
    this.#child?.kill(signal)
  }

  /** `kill -9`. */
  async kill(): Promise<void> {
    if (this.#child) await endProcess(this.#child, 'SIGKILL')
  }

  /** Asks it to stop, and gives its exit code. */
  async terminate(): Promise<number | null | undefined> {
    if (this.#child) await endProcess(this.#child, 'SIGTERM')
    return this.#child?.exitCode
  }
}
