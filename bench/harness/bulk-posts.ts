import { sql } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import { newId } from '@/lib/core/ids'
import { recountUsage } from '../../e2e/support/usage'

export interface BulkPosts {
  projectId: string
  /** They take turns. */
  accounts: { id: string }[]
  count: number
  /** Spread evenly over this period. Those in the past are published, and the others wait. */
  from: Date
  to: Date
}

const BATCH = 20_000
const WORDS = 'bread harbour market garden ferry library weather recipe concert report opening season'.split(
  ' ',
)

/**
 * Writes posts straight into the database, far faster than the API could. Each text holds two common words and a
 * rare one, `ref` and the post's number. One past post in 500 has failed. None of them is on the PDS.
 */
export async function addBulkPosts(
  ctx: Context,
  { projectId, accounts, count, from, to }: BulkPosts,
): Promise<void> {
  const batchId = newId('post')
  const step = `${(to.getTime() - from.getTime()) / count} milliseconds`
  const accountIds = sql`(${sql.param(accounts.map(({ id }) => id))}::text[])`
  const words = sql`(${sql.param(WORDS)}::text[])`

  for (let first = 0; first < count; first += BATCH) {
    await ctx.db.execute(sql`
      with planned as (
        select ${batchId}::text || lpad(n::text, 7, '0') as id, ${accountIds}[1 + n % ${accounts.length}] as account_id,
          due_at, case when due_at > now() then 'scheduled' when n % 500 = 0 then 'failed' else 'published' end as status,
          format('news of the %s and the %s, as promised last week. ref%s', ${words}[1 + n % 12], ${words}[1 + n / 12 % 12], n) as text
        from generate_series(${first}::int, ${Math.min(first + BATCH, count) - 1}::int) n,
          date_trunc('milliseconds', ${from}::timestamptz + n * ${step}::interval) due_at
      ), stored as (
        insert into posts (id, project_id, idempotency_key, fingerprint, status, content, search_text, publish_at, due_at,
          max_delay_seconds, author)
        select id, ${projectId}, id, '', status, jsonb_build_object('text', text), text, due_at, due_at,
          21600, '{"kind": "key", "id": "key_bench", "name": "Benchmark"}'
        from planned
      )
      insert into targets (id, post_id, project_id, account_id, position, did, record_keys, status, cid, published_at,
        error, due_at, deadline, pausable, wake_at)
      select replace(p.id, 'post_', 'tgt_'), p.id, ${projectId}, a.id, 0, a.did, '["2222222222222"]',
        replace(p.status, 'scheduled', 'pending'),
        case when p.status = 'published' then 'bafyreibenchmark' end, case when p.status = 'published' then due_at end,
        case when p.status = 'failed' then '{"code": "missed", "message": "Missed."}'::jsonb end,
        due_at, due_at + interval '6 hours', true, case when p.status = 'scheduled' then due_at - interval '10 minutes' end
      from planned p join accounts a on a.id = p.account_id`)
  }
  await recountUsage(ctx, projectId)
  await ctx.db.execute(sql`vacuum analyze`)
}
