import { setImmediate, setTimeout as sleep } from 'node:timers/promises'

const TURN_MS = 5
/** Sending a post takes many short turns of the loop. After a long step, they get to run back to back. */
const REST_SHARE = 0.25
const LONGEST_REST_MS = 10

/** Long work gives way every few milliseconds, since a post may be due. */
export async function* paced<Item>(items: Iterable<Item>): AsyncGenerator<Item> {
  let turnBegan = performance.now()
  for (const item of items) {
    yield item
    const worked = performance.now() - turnBegan
    if (worked < TURN_MS) continue
    await (worked < 2 * TURN_MS ? setImmediate() : sleep(Math.min(worked * REST_SHARE, LONGEST_REST_MS)))
    turnBegan = performance.now()
  }
}

export function* batchesOf<Item>(items: readonly Item[], size: number): Generator<Item[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size)
}
