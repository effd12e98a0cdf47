/** By nearest rank, so always one of the samples. */
export function percentile(samples: number[], percent: number): number {
  const sample = samples.toSorted((a, b) => a - b)[
    Math.max(Math.ceil((samples.length * percent) / 100) - 1, 0)
  ]
  if (sample === undefined) throw new Error('Nothing was measured.')
  return sample
}

/** In milliseconds. */
export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now()
  await work()
  return performance.now() - start
}

/** Times `work` that many times, one after another. */
export async function sample(count: number, work: (index: number) => Promise<unknown>): Promise<number[]> {
  const samples: number[] = []
  for (let index = 0; index < count; index++) samples.push(await timed(() => work(index)))
  return samples
}

/** Runs `work` that many times, in so many loops at once, and gives the rate a second. */
export async function rateOf(
  count: number,
  loops: number,
  work: (index: number) => Promise<unknown>,
): Promise<number> {
  let next = 0
  async function loop(): Promise<void> {
    while (next < count) await work(next++)
  }
  return (count * 1000) / (await timed(() => Promise.all(Array.from({ length: loops }, loop))))
}
