import { setTimeout as sleep } from 'node:timers/promises'

/** Gathers the items that come within `lingerMs` of the first, and flushes them together. */
export class Batcher<Item> {
  readonly #lingerMs: number
  #open: { items: Item[]; flushed: Promise<void> } | undefined

  constructor(lingerMs: number) {
    this.#lingerMs = lingerMs
  }

  /** Resolves once the item's batch is flushed, by the `flush` that came with its first item. */
  add(item: Item, flush: (items: Item[]) => Promise<void>): Promise<void> {
    if (!this.#open) {
      const items: Item[] = []
      const flushed = sleep(this.#lingerMs).then(() => {
        this.#open = undefined
        return flush(items)
      })
      this.#open = { items, flushed }
    }
    this.#open.items.push(item)
    return this.#open.flushed
  }
}
