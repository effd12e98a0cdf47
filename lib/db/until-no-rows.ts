import { setImmediate as nextTurn } from 'node:timers/promises'

/** Repeats a bounded statement until it touches no row, so that no one statement holds the database for long. */
export async function untilNoRows(statement: () => PromiseLike<unknown[]>): Promise<void> {
  while ((await statement()).length > 0) await nextTurn()
}
