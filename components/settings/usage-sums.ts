import type { Usage } from '@/lib/contract/usage'
import { DAY } from '@/lib/core/durations'

export type Counts = Omit<Usage, 'rows'>

export const NO_USAGE: Counts = { total: 0, posts: 0, reposts: 0 }

/** Dates in UTC, ending with today. */
export function lastDays(count: number): string[] {
  const first = Date.now() - (count - 1) * DAY
  return Array.from({ length: count }, (_, index) => new Date(first + index * DAY).toISOString().slice(0, 10))
}

export function sumUsage(rows: Usage['rows'], by: 'day' | 'accountId'): Map<string, Counts> {
  const sums = new Map<string, Counts>()
  for (const row of rows) {
    const { total, posts, reposts } = sums.get(row[by]) ?? NO_USAGE
    sums.set(row[by], { total: total + row.total, posts: posts + row.posts, reposts: reposts + row.reposts })
  }
  return sums
}
