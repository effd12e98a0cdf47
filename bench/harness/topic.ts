import type { Context } from '@/lib/context'
import type { DatabaseKind } from '../../e2e/support/databases'
import type { Network } from '../../e2e/support/network/network'
import type { Settings } from '../../e2e/support/tidings/settings'
import type { SpawnedTidings } from '../../e2e/support/tidings/spawned'
import type { Storage } from '../../e2e/support/tidings/storage'

/** Each file in bench/ exports one of these as `topic`. It is run once on each of its databases. */
export interface Topic {
  title: string
  /** Both, unless given. */
  databases?: DatabaseKind[]
  run(bench: Bench): Promise<void>
}

export interface Bench {
  database: DatabaseKind
  /** A PDS of this run's own, in its own process. */
  network: Network
  /** The second is for `--quick`, which only shows that the topic works. */
  size<Size>(full: Size, quick: Size): Size
  /** Starts the built product on an empty database, with no API rate limit. It is stopped after the run. */
  start(settings?: Settings): Promise<SpawnedTidings>
  /** An empty database, for a baseline. */
  createStorage(): Promise<Storage>
  /** Stops the server, lends its database, and starts the server again. */
  whileStopped(tidings: SpawnedTidings, work: (ctx: Context) => Promise<unknown>): Promise<void>
  report(figure: Figure): void
}

export interface Figure {
  name: string
  value: number
  unit: string
  /** The goal. A figure with neither is a baseline, or is given for scale. */
  atMost?: number
  atLeast?: number
}
