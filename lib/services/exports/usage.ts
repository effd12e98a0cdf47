import { batchesOf } from '@/lib/async/pacing'
import type { Context } from '@/lib/context'
import type { UsageInput } from '@/lib/contract/usage'
import { writeCsv } from '@/lib/spreadsheets/write-csv'
import type { Actor } from '../actor'
import { getUsage } from '../usage/get'
import { loadHandles } from './handles'

const HEADER = ['day', 'account', 'posts', 'reposts', 'total']
const PAGE = 1000

export async function exportUsage(
  ctx: Context,
  actor: Actor,
  input: UsageInput,
): Promise<AsyncIterable<string>> {
  const { rows } = await getUsage(ctx, actor, input)
  const handles = await loadHandles(ctx, actor)
  const records = rows.map(({ day, accountId, posts, reposts, total }) => [
    day,
    handles.get(accountId) ?? accountId,
    posts,
    reposts,
    total,
  ])
  return writeCsv(HEADER, batchesOf(records, PAGE))
}
