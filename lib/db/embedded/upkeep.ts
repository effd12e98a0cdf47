import { setTimeout as sleep } from 'node:timers/promises'
import type { PGlite } from '@electric-sql/pglite'

const PAUSE_BETWEEN_TABLES_MS = 100

// The thresholds are those of PostgreSQL's autovacuum.
const tablesInNeed = `
  select relid::regclass::text as name from pg_stat_user_tables
  where n_dead_tup > 50 + 0.2 * n_live_tup or n_mod_since_analyze > 50 + 0.1 * n_live_tup`

/** Does the work of the background processes that the embedded database lacks. */
export async function upkeep(pglite: Pick<PGlite, 'query' | 'exec'>): Promise<void> {
  await pglite.query('select pg_stat_force_next_flush()')
  const tables = await pglite.query<{ name: string }>(tablesInNeed)
  for (const { name } of tables.rows) {
    await pglite.exec(`vacuum (analyze) ${name}`)
    await sleep(PAUSE_BETWEEN_TABLES_MS)
  }
  await pglite.exec('checkpoint')
}
