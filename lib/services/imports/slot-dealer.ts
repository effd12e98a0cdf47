import { fromNow, MINUTE } from '@/lib/core/durations'
import type { Executor } from '@/lib/db/database'
import { freeSlots } from '../slots/free'
import { TakenTimes } from '../slots/taken'
import type { Entry } from './entry'

/** Gives rows with no date the free slots in order, keeping clear of the times of the file's other rows. */
export class SlotDealer {
  readonly #db: Executor
  readonly #projectId: string
  readonly #dealt = new TakenTimes()
  readonly #slots = new Map<string, AsyncGenerator<Date, undefined>>()

  constructor(db: Executor, projectId: string) {
    this.#db = db
    this.#projectId = projectId
  }

  reserve({ accountIds, publishAt }: Entry): void {
    if (publishAt) this.#dealt.add(accountIds, publishAt.getTime())
  }

  /** With no slot left, the row is a draft. */
  async deal(entry: Entry): Promise<void> {
    const slots = this.#slotsOf(entry.accountIds)
    do entry.publishAt = (await slots.next()).value ?? null
    while (entry.publishAt && !this.#dealt.isFree(entry.accountIds, entry.publishAt.getTime()))
    this.reserve(entry)
  }

  #slotsOf(accountIds: string[]): AsyncGenerator<Date, undefined> {
    const key = accountIds.toSorted().join()
    // A slot that is moments away would pass before its row is written.
    const slots = this.#slots.get(key) ?? freeSlots(this.#db, this.#projectId, accountIds, fromNow(MINUTE))
    this.#slots.set(key, slots)
    return slots
  }
}
