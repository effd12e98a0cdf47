import { sql } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import type { Usage, UsageInput } from '@/lib/contract/usage'
import { DAY } from '@/lib/core/durations'
import { rows } from '@/lib/db/database'
import type { Actor } from '../actor'

const END_OF_TIME = '2200-01-01T00:00:00Z'

/** Whole days come from their sums. Only the ragged ends of the period are counted in the ledger. */
export async function getUsage(ctx: Context, { projectId }: Actor, input: UsageInput): Promise<Usage> {
  const from = input.from ? Date.parse(input.from) : 0
  const to = Date.parse(input.to ?? END_OF_TIME)
  const wholeFrom = Math.ceil(from / DAY) * DAY
  const wholeTo = Math.floor(to / DAY) * DAY
  const iso = (time: number): string => new Date(time).toISOString()
  const day = (time: number): string => iso(time).slice(0, 10)

  const days = await rows<Usage['rows'][number]>(
    ctx.db,
    sql`
    select to_char(day, 'YYYY-MM-DD') as day, account_id as "accountId", posts + reposts as total, posts, reposts
    from (
      select day, account_id, posts, reposts from usage_days
      where project_id = ${projectId} and day >= ${day(wholeFrom)} and day < ${day(wholeTo)}
      union all
      select (at at time zone 'UTC')::date, account_id,
        (count(*) filter (where kind = 'post'))::int, (count(*) filter (where kind = 'repost'))::int
      from usage_units
      where project_id = ${projectId} and (
        at >= ${iso(from)} and at < ${iso(Math.min(wholeFrom, to))} or
        at >= ${iso(Math.max(wholeTo, from))} and at < ${iso(to)})
      group by 1, 2
    ) counted
    order by counted.day, account_id`,
  )
  const sum = (count: 'total' | 'posts' | 'reposts'): number =>
    days.reduce((total, row) => total + row[count], 0)
  return { total: sum('total'), posts: sum('posts'), reposts: sum('reposts'), rows: [...days] }
}
