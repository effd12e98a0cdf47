import { Readable } from 'node:stream'
import { type SQL, sql } from 'drizzle-orm'
import pLimit from 'p-limit'
import type { Context } from '@/lib/context'
import { DAY, fromNow, HOUR } from '@/lib/core/durations'
import { type IdPrefix, newId } from '@/lib/core/ids'
import { targetErrors } from '@/lib/core/next-step'
import { rows } from '@/lib/db/database'
import { everyDayAt } from '../../e2e/support/planning'
import { addBulkPosts } from './bulk-posts'
import type { ProjectSize } from './project-sizes'

/** The things in a filled project that have the most behind them. */
export interface Filled {
  accountIds: string[]
  /** Its slots are taken far ahead. */
  queuedAccountId: string
  oldSeriesId: string
  busyWebhookId: string
}

const SLOTS_A_DAY = 12
const SLOT_GAP = DAY / SLOTS_A_DAY
/** Odd hours in Tokyo are even hours in UTC all year, so evenly spaced posts stand on these slots. */
const SLOTS = everyDayAt(
  ...Array.from({ length: SLOTS_A_DAY }, (_, slot) => `${2 * slot + 1}:00`.padStart(5, '0')),
)
const ZONES = sql`(array['Europe/Paris', 'America/New_York', 'Asia/Tokyo'])`
const AUTHOR = { kind: 'key', id: 'key_bench', name: 'Benchmark' }
const FILE = Buffer.alloc(1024)

const json = (value: unknown): SQL => sql`${JSON.stringify(value)}::jsonb`
const numbers = (count: number): SQL => sql`generate_series(1, ${count}::int) n`
const numberedId = (prefix: IdPrefix): SQL => sql`${newId(prefix)}::text || lpad(n::text, 6, '0')`

/**
 * Adds two years of use to a project, straight into the database. Its accounts are copies of `accountId` that the
 * PDS does not know, so the worker must be off.
 */
export async function fillProject(
  ctx: Context,
  { projectId, accountId }: { projectId: string; accountId: string },
  size: ProjectSize,
): Promise<Filled> {
  async function add(insert: SQL): Promise<[string, ...string[]]> {
    const [first, ...others] = await rows<{ id: string }>(ctx.db, sql`${insert} returning id`)
    if (!first) throw new Error('Nothing was added.')
    return [first.id, ...others.map(({ id }) => id)]
  }

  const [queuedAccountId, ...accountIds] = await add(sql`
    insert into accounts (id, project_id, did, handle, service, status, login_kind, credentials)
    select ${numberedId('acc')}, project_id, 'did:plc:' || translate(left(md5(random()::text), 24), '0189', 'wxyz'),
      format('desk-%s.test', n), service, status, login_kind, credentials
    from accounts, ${numbers(size.accounts)} where id = ${accountId}`)
  const allAccounts = sql`${sql.param([queuedAccountId, ...accountIds])}::text[]`
  const anAccount = sql`(${sql.param(accountIds)}::text[])[1 + n % ${accountIds.length}]`
  await ctx.db.execute(sql`
    insert into slot_schedules select unnest(${allAccounts}), 'Asia/Tokyo', ${json(SLOTS)}`)

  const accounts = accountIds.map((id) => ({ id }))
  const firstSlot = Math.ceil(Date.now() / SLOT_GAP) * SLOT_GAP
  for (const posts of [
    { accounts, count: size.waitingPosts, from: fromNow(HOUR), to: fromNow(365 * DAY) },
    {
      accounts: [{ id: queuedAccountId }],
      count: size.queuedDays * SLOTS_A_DAY,
      from: new Date(firstSlot),
      to: new Date(firstSlot + size.queuedDays * DAY),
    },
    { accounts, count: size.publishedPosts, from: fromNow(-730 * DAY), to: fromNow(-DAY) },
  ])
    await addBulkPosts(ctx, { projectId, ...posts })
  const latest = (status: string, count: number): SQL => sql`
    select id, post_id, account_id, due_at, row_number() over () as n from (
      select * from targets where account_id = any(${sql.param(accountIds)}::text[]) and status = ${status}
      order by due_at desc limit ${count}) latest`

  const [oldSeriesId] = await add(sql`
    insert into series (id, project_id, fingerprint, status, revision, account_ids, content, recurrence,
      planned_through, wake_at, author)
    select ${numberedId('ser')}, ${projectId}, '', 'active', 1, array[${anAccount}], '{"text": "Open today"}',
      jsonb_build_object('start', to_char(now() - interval '2 years' + n * interval '7 minutes', 'YYYY-MM-DD"T"HH24:MI'),
        'timeZone', ${ZONES}[1 + n % 3], 'frequency', (array['weekly', 'daily', 'daily', 'monthly'])[1 + n % 4]),
      now(), now(), ${json(AUTHOR)}
    from ${numbers(size.series)}`)
  const [busyWebhookId] = await add(sql`
    insert into webhooks (id, project_id, url, events, secret)
    select ${numberedId('whk')}, ${projectId}, ${ctx.config.publicUrl}, '["target.published"]', ${ctx.vault.seal('whsec_AAAA')}
    from ${numbers(size.webhooks)}`)
  const mediaIds = await add(sql`
    insert into media (id, project_id, kind, content_type, bytes, fingerprint, width, height, keep_until)
    select ${numberedId('med')}, ${projectId}, 'image', 'image/jpeg', ${FILE.length}, gen_random_uuid(), 8, 8,
      now() + n * interval '1 minute'
    from ${numbers(size.media)}`)
  await pLimit(16).map(mediaIds, (id) => ctx.files.put(id, Readable.from([FILE]), FILE.length))

  for (const statement of [
    // These move to the real account, since a restore reads them back from the PDS.
    sql`with held as (
        update targets set held = true, error = ${json(targetErrors.paused)}, wake_at = null,
          due_at = now() - latest.n * interval '1 minute',
          account_id = ${accountId}, did = (select did from accounts where id = ${accountId})
        from (${latest('pending', size.heldPosts)}) latest where targets.id = latest.id
        returning targets.post_id, targets.due_at)
      update posts set due_at = held.due_at, publish_at = held.due_at from held where id = held.post_id`,
    sql`with made as (
        update posts set source_id = ${oldSeriesId} from (${latest('published', size.seriesPosts)}) latest
        where posts.id = latest.post_id returning posts.id, posts.due_at)
      insert into occurrences (series_id, occurs_at, post_id) select ${oldSeriesId}, due_at, id from made`,
    sql`insert into follow_ups (id, project_id, target_id, account_id, kind, status, after_seconds, pausable, done_at)
      select ${numberedId('flw')}, ${projectId}, id, account_id, 'repost', 'done', 3600, true, due_at
      from (${latest('published', size.followUps)}) latest`,
    sql`insert into drafts (id, project_id, idempotency_key, revision, content, media_ids, author, updated_at)
      select ${numberedId('drf')}, ${projectId}, gen_random_uuid(), 1,
        jsonb_build_object('accountIds', array[${anAccount}], 'text', 'An idea for later, number ' || n), '{}',
        ${json(AUTHOR)}, now() - n * interval '1 hour'
      from ${numbers(size.drafts)}`,
    sql`insert into deliveries (id, webhook_id, event_id, type, body, status, created_at)
      select ${numberedId('dlv')}, ${busyWebhookId}, ${numberedId('evt')}, 'target.published',
        jsonb_build_object('text', repeat('news ', 100)), case when n % 1000 = 0 then 'failed' else 'delivered' end,
        now() - n * interval '30 seconds'
      from ${numbers(size.deliveries)}`,
    sql`with joined as (
        insert into users (id, email, password_hash)
        select ${numberedId('usr')}, gen_random_uuid() || '@example.com', '' from ${numbers(size.members)} returning id)
      insert into members (project_id, user_id, role) select ${projectId}, id, 'editor' from joined`,
    sql`insert into imported_rows (project_id, fingerprint, revision, account_ids, publish_at, origin)
      select ${projectId}, gen_random_uuid(), 1, array[${anAccount}], now() - n * interval '1 hour', ${numberedId('imp')}
      from ${numbers(size.importedRows)}`,
    sql`vacuum analyze`,
  ])
    await ctx.db.execute(statement)
  return { accountIds, queuedAccountId, oldSeriesId, busyWebhookId }
}
