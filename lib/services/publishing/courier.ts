import { randomUUID } from 'node:crypto'
import pLimit, { type LimitFunction } from 'p-limit'
import { Batcher } from '@/lib/async/batcher'
import type { Context } from '@/lib/context'
import type { TargetStatus } from '@/lib/contract/post'
import { SECOND } from '@/lib/core/durations'
import type { TargetRow } from '@/lib/db/schema/targets'
import { LEASE, renewLeases } from './leases'
import type { Settlement } from './settle'

/** A PDS commits to one repository at a time, and one write at a time keeps posts in order. */
const LANE_WIDTHS = { write: 1, read: 2, login: 1, upload: 4 }

/** The targets that this process is carrying. It keeps their leases, and each account in lanes of its own. */
export class Courier {
  readonly id = randomUUID()
  readonly settlements = new Batcher<Settlement>(100)
  readonly #carrying = new Map<string, { accountId: string; done: Promise<TargetStatus> }>()
  readonly #lanes = new Map<string, LimitFunction>()
  readonly #warmedAt = new Map<string, number>()
  #renewal: NodeJS.Timeout | undefined

  get load(): number {
    return this.#carrying.size
  }

  /** Runs `work` unless this target is being carried already. If it throws, the lease runs out for a retry. */
  carry(ctx: Context, target: TargetRow, work: () => Promise<TargetStatus>): Promise<TargetStatus> {
    const carried = this.#carrying.get(target.id)
    if (carried) return carried.done

    const done = work()
      .catch((err: unknown): TargetStatus => {
        ctx.log.error({ err, postId: target.postId, targetId: target.id }, 'publishing was interrupted')
        return 'pending'
      })
      .finally(() => this.#carrying.delete(target.id))
    this.#carrying.set(target.id, { accountId: target.accountId, done })
    this.#renewal ??= setInterval(() => this.#renewLeases(ctx), LEASE / 5).unref()
    return done
  }

  inLane<Result>(
    kind: keyof typeof LANE_WIDTHS,
    accountId: string,
    work: () => Promise<Result>,
  ): Promise<Result> {
    const name = `${kind}:${accountId}`
    const lane = this.#lanes.get(name) ?? pLimit(LANE_WIDTHS[kind])
    this.#lanes.set(name, lane)
    return lane(work)
  }

  /** True at most once a second for an account, so that the posts of a burst share one connection. */
  needsWarming(accountId: string): boolean {
    const isCold = Date.now() - (this.#warmedAt.get(accountId) ?? 0) > SECOND
    if (isCold) this.#warmedAt.set(accountId, Date.now())
    return isCold
  }

  accountsCarryingOver(count: number): string[] {
    const byAccount = Map.groupBy(this.#carrying.values(), ({ accountId }) => accountId)
    return [...byAccount].filter(([, carried]) => carried.length > count).map(([accountId]) => accountId)
  }

  async drain(): Promise<void> {
    while (this.load > 0) await Promise.all(Array.from(this.#carrying.values(), ({ done }) => done))
  }

  #renewLeases(ctx: Context): void {
    if (this.load > 0) {
      renewLeases(ctx.db, this.id, [...this.#carrying.keys()]).catch((err: unknown) =>
        ctx.log.warn({ err }, 'could not renew leases'),
      )
    } else {
      clearInterval(this.#renewal)
      this.#renewal = undefined
    }
  }
}

export function createCourier(): Courier {
  return new Courier()
}
