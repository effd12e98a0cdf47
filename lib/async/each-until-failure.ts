import pLimit from 'p-limit'

/** After a failure nothing more is begun, and what is under way is waited for, so that nothing outlives the call. */
export async function eachUntilFailure<Item, Result>(
  items: Iterable<Item>,
  atOnce: number,
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = []
  const failures: unknown[] = []
  await pLimit(atOnce).map(items, async (item) => {
    try {
      if (failures.length === 0) results.push(await work(item))
    } catch (error) {
      failures.push(error)
    }
  })
  if (failures.length > 0) throw failures[0]
  return results
}
