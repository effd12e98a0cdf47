import type { Context } from '@/lib/context'
import type { Usage, UsageInput } from '@/lib/contract/usage'
import type { Actor } from '../actor'
import { usagePages } from './pages'

export async function getUsage(ctx: Context, { projectId }: Actor, input: UsageInput): Promise<Usage> {
  const rows = (await Array.fromAsync(usagePages(ctx.db, projectId, input))).flat()
  const sum = (count: 'total' | 'posts' | 'reposts'): number =>
    rows.reduce((total, row) => total + row[count], 0)
  return { total: sum('total'), posts: sum('posts'), reposts: sum('reposts'), rows }
}
