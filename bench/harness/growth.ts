import { percentile, timed } from './measure'
import type { Bench } from './topic'

const ENOUGH_MS = 2000

type Work = () => Promise<unknown>

/** Gets ready, which is not timed, and gives the work that is. */
export type Job = () => Promise<Work>

/** Milliseconds, by the name of what was timed. */
export type Times = Map<string, number>

/** A job that needs no getting ready. */
export function job(work: Work): Job {
  return async () => work
}

/** For each job by name, a way to make its input afresh. */
export type Inputs<Input> = Record<string, () => Input | Promise<Input>>

export function jobsOf<Input>(
  inputs: Inputs<Input>,
  work: (input: Input, name: string) => Promise<unknown>,
): Record<string, Job> {
  const jobs = Object.entries(inputs).map(([name, makeInput]): [string, Job] => [
    name,
    async () => work.bind(null, await makeInput(), name),
  ])
  return Object.fromEntries(jobs)
}

/** The median of so many rounds of each job, or of fewer where they are long. */
export async function timeJobs(
  jobs: Record<string, Job>,
  rounds: number,
  measure: (work: Work, name: string) => Promise<number> = timed,
): Promise<Times> {
  const times: Times = new Map()
  for (const [name, prepare] of Object.entries(jobs)) {
    const samples: number[] = []
    const stopAt = Date.now() + ENOUGH_MS
    try {
      do samples.push(await measure(await prepare(), name))
      while (samples.length < rounds && Date.now() < stopAt)
    } catch (cause) {
      throw new Error(`${name} failed.`, { cause })
    }
    times.set(name, percentile(samples, 50))
  }
  return times
}

export function slowestFirst(times: Times): [name: string, time: number][] {
  return [...times].sort(([, a], [, b]) => b - a)
}

/** Gives each time in the large project, the slowest first, with that in the small one. Then the median of all. */
export function reportGrowth({ report }: Bench, group: string, small: Times, large: Times): void {
  const line = (name: string, before = Number.NaN, value = Number.NaN): void =>
    report({ name: `${group}: ${name} (small: ${before.toFixed(before < 10 ? 1 : 0)})`, value, unit: 'ms' })
  for (const [name, value] of slowestFirst(large)) line(name, small.get(name), value)
  const median = (times: Times): number => percentile([...times.values()], 50)
  line(`the median of these ${large.size}`, median(small), median(large))
}
