import { setImmediate } from 'node:timers/promises'

const TURN_MS = 5

/**
 * Long work gives way every few milliseconds, since a post may be due. Waiting on the embedded database is
 * not enough: it answers without the event loop turning.
 */
export async function* paced<Item>(items: Iterable<Item>): AsyncGenerator<Item> {
  let turnEnds = performance.now() + TURN_MS
  for (const item of items) {
    yield item
    if (performance.now() < turnEnds) continue
    await setImmediate()
    turnEnds = performance.now() + TURN_MS
  }
}

export function* batchesOf<Item>(items: readonly Item[], size: number): Generator<Item[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size)
}
