import type { PGlite } from '@electric-sql/pglite'

type Client = Pick<PGlite, 'query' | 'exec'>

// The thresholds are those of PostgreSQL's autovacuum.
const tablesInNeed = `
  select relid::regclass::text as name, pg_total_relation_size(relid) > 4 * 1024 * 1024 as large
  from pg_stat_user_tables join pg_class on pg_class.oid = relid
  where n_dead_tup > 50 + 0.2 * reltuples or n_mod_since_analyze > 50 + 0.1 * reltuples
    or age(relfrozenxid) > 200000000`

// A target that is being published has a lease, and so wakes within this time too.
const situation = `
  select not exists (select from targets where wake_at < now() + interval '15 seconds') as quiet,
    checkpoint_time < now() - interval '10 minutes' as overdue,
    not exists (
      select from targets where wake_at < now() + interval '15 seconds' and due_at < now() + interval '3 seconds'
    ) or checkpoint_time < now() - interval '30 minutes' as lull,
    pg_current_wal_lsn() - redo_lsn > 1024 * 1024 as written
  from pg_control_checkpoint()`

/**
 * Does the work of the background processes that the embedded database lacks. The slow parts hold up the whole
 * process, so they wait for a moment when no post is about to go out. After 10 minutes a shorter lull will do,
 * and after 30 they wait no longer.
 */
export async function upkeep(client: Client): Promise<void> {
  await client.query('select pg_stat_force_next_flush()')
  const tables = await client.query<{ name: string; large: boolean }>(tablesInNeed)
  for (const { name, large } of tables.rows) {
    const mustWait = large && !(await assess(client)).hasTime
    // A plan that was made while the table was small may read all of it.
    await client.exec(mustWait ? 'discard plans' : `vacuum (analyze) ${name}`)
  }
  const { hasTime, needsCheckpoint } = await assess(client)
  if (hasTime && needsCheckpoint) await client.exec('checkpoint')
}

async function assess(client: Client): Promise<{ hasTime: boolean; needsCheckpoint: boolean }> {
  const [now] = (await client.query<Record<'quiet' | 'overdue' | 'lull' | 'written', boolean>>(situation))
    .rows
  return {
    hasTime: Boolean(now?.quiet || (now?.overdue && now.lull)),
    needsCheckpoint: Boolean(now?.written || now?.overdue),
  }
}
