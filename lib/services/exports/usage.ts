import type { Context } from '@/lib/context'
import type { UsageInput } from '@/lib/contract/usage'
import { type CsvRecord, writeCsv } from '@/lib/spreadsheets/write-csv'
import type { Actor } from '../actor'
import { usagePages } from '../usage/pages'
import { loadHandles } from './handles'

const HEADER = ['day', 'account', 'posts', 'reposts', 'total']

export function exportUsage(ctx: Context, actor: Actor, input: UsageInput): AsyncIterable<string> {
  return writeCsv(HEADER, pages(ctx, actor, input))
}

async function* pages(ctx: Context, actor: Actor, input: UsageInput): AsyncGenerator<CsvRecord[]> {
  const handles = await loadHandles(ctx, actor)
  for await (const page of usagePages(ctx.db, actor.projectId, input))
    yield page.map(({ day, accountId, posts, reposts, total }) => [
      day,
      handles.get(accountId) ?? accountId,
      posts,
      reposts,
      total,
    ])
}
