import type { Client, Post } from '@/lib/client'
import type { ImportInput, ImportResult } from '@/lib/contract/imports'
import type { ListPostsInput } from '@/lib/contract/posts'
import { DAY, fromNow } from '@/lib/core/durations'
import { allPosts } from './all-posts'

type Account = { id: string }

/** A day in UTC, so many days from today. */
export function inDays(days: number): string {
  return fromNow(days * DAY)
    .toISOString()
    .slice(0, 10)
}

/** The same times on every day of the week. */
export function everyDayAt(...times: string[]): { weekday: number; time: string }[] {
  return [1, 2, 3, 4, 5, 6, 7].flatMap((weekday) => times.map((time) => ({ weekday, time })))
}

/** An account's posts that are waiting to go out, soonest first. */
export async function scheduledPosts(
  client: Client,
  account: Account,
  filters?: Partial<ListPostsInput>,
): Promise<Post[]> {
  return allPosts(client, { accountId: account.id, status: 'scheduled', order: 'asc', ...filters })
}

export function importFile(
  client: Client,
  account: Account,
  file: BlobPart,
  options?: Partial<ImportInput>,
): Promise<ImportResult> {
  return client.createImport({ file: new Blob([file]), accountId: account.id, timeZone: 'UTC', ...options })
}

/** A CSV file with a post for every minute, from the day after tomorrow on. */
export function manyRows(count: number): string {
  const start = Date.parse(inDays(2))
  const rows = Array.from({ length: count }, (_, index) => {
    const time = new Date(start + index * 60_000).toISOString().slice(0, 16).replace('T', ' ')
    return `"Batch ${index} is out of the oven: rye, spelt and sourdough, while they last. #bread",${time}`
  })
  return ['text,publishAt', ...rows].join('\n')
}
