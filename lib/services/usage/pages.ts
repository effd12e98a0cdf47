import { type SQL, sql } from 'drizzle-orm'
import type { Usage, UsageInput } from '@/lib/contract/usage'
import { DAY } from '@/lib/core/durations'
import { bulkRows } from '@/lib/db/bulk-rows'
import type { Executor } from '@/lib/db/database'

type UsageRow = Usage['rows'][number]

const END_OF_TIME = '2200-01-01T00:00:00Z'
const PAGE = 1000

const iso = (time: number): string => new Date(time).toISOString()
const dayOf = (time: number): string => iso(time).slice(0, 10)

/** By day, then account. Whole days come from their sums. Only the ragged ends are counted in the ledger. */
export async function* usagePages(
  db: Executor,
  projectId: string,
  input: UsageInput,
): AsyncGenerator<UsageRow[]> {
  const from = input.from ? Date.parse(input.from) : 0
  const to = Date.parse(input.to ?? END_OF_TIME)
  const wholeFrom = Math.ceil(from / DAY) * DAY
  const wholeTo = Math.max(Math.floor(to / DAY) * DAY, wholeFrom)

  yield countUnits(db, projectId, from, Math.min(wholeFrom, to))
  let after: Pick<UsageRow, 'day' | 'accountId'> | undefined = { day: dayOf(wholeFrom), accountId: '' }
  while (after) {
    const page = await read(
      db,
      sql`select * from usage_days
        where project_id = ${projectId} and (day, account_id) > (${after.day}, ${after.accountId})
          and day < ${dayOf(wholeTo)}
        order by day, account_id limit ${PAGE}`,
    )
    yield page
    after = page[PAGE - 1]
  }
  yield countUnits(db, projectId, wholeTo, to)
}

async function countUnits(db: Executor, projectId: string, from: number, to: number): Promise<UsageRow[]> {
  if (from >= to) return []
  return read(
    db,
    sql`select (at at time zone 'UTC')::date as day, account_id,
        count(*) filter (where kind = 'post') as posts, count(*) filter (where kind = 'repost') as reposts
      from usage_units where project_id = ${projectId} and at >= ${iso(from)} and at < ${iso(to)} group by 1, 2`,
  )
}

function read(db: Executor, counts: SQL): Promise<UsageRow[]> {
  return bulkRows<UsageRow>(
    db,
    {
      day: sql`day`,
      accountId: sql`account_id`,
      total: sql`posts + reposts`,
      posts: sql`posts`,
      reposts: sql`reposts`,
    },
    sql`(${counts}) counted order by day, account_id`,
  )
}
