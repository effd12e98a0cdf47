import { sql } from 'drizzle-orm'
import { rows, type Transaction } from '@/lib/db/database'
import { readMigrations } from '@/lib/db/migrate'

// Rows travel as PostgreSQL's own text for a whole row, which is exact for every type and the same in
// every major version.

const ROWS_PER_BATCH = 500

/** The tables that the migrations made. Others in the same database are not ours to copy or drop. */
export async function listTables(tx: Transaction): Promise<string[]> {
  const statements = readMigrations().flatMap((migration) => migration.sql)
  const names = statements.flatMap((text) => /(?:CREATE TABLE|RENAME TO) "(\w+)"/.exec(text)?.[1] ?? [])
  const found = await rows<{ name: string }>(
    tx,
    sql`select tablename as name from pg_tables
      where schemaname = current_schema() and tablename = any(${sql.param(names)}::text[]) order by 1`,
  )
  return found.map(({ name }) => name)
}

/** Streams a table's rows, each as the text that PostgreSQL reads back. */
export async function* readRows(tx: Transaction, table: string): AsyncIterable<string[]> {
  await tx.execute(sql`declare batches no scroll cursor for
    select whole_row::text as value from ${sql.identifier(table)} whole_row`)
  while (true) {
    const batch = await rows<{ value: string }>(tx, sql.raw(`fetch ${ROWS_PER_BATCH} from batches`))
    if (batch.length === 0) break
    yield batch.map(({ value }) => value)
  }
  await tx.execute(sql`close batches`)
}

export async function insertRows(tx: Transaction, table: string, batch: string[]): Promise<void> {
  const name = sql.identifier(table)
  const stored = await rows<{ name: string }>(
    tx,
    sql`select attname as name from pg_attribute
      where attrelid = quote_ident(${table})::regclass and attnum > 0 and not attisdropped and attgenerated = ''`,
  )
  const columns = sql.join(
    stored.map((column) => sql.identifier(column.name)),
    sql`, `,
  )
  await tx.execute(sql`
    insert into ${name} (${columns}) overriding system value
    select ${columns} from unnest(${sql.param(batch)}::text[]::${name}[])`)
}

export async function dropTables(tx: Transaction): Promise<void> {
  for (const table of [...(await listTables(tx)), 'migrations']) {
    await tx.execute(sql`drop table ${sql.identifier(table)} cascade`)
  }
}

/**
 * Lets `load` fill the tables in any order. Afterwards builds their indexes, which is far quicker than keeping them
 * up row by row, checks their references and moves their counters on.
 */
export async function bulkLoad(tx: Transaction, load: () => Promise<void>): Promise<void> {
  const tables = sql`${sql.param(await listTables(tx))}::text[]`
  const references = await rows<{ remove: string; add: string }>(
    tx,
    sql`select format('alter table %s drop constraint %I', conrelid::regclass, conname) as remove,
        format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) as add
      from pg_constraint where contype = 'f' and conrelid = any(${tables}::regclass[])`,
  )
  const indexes = await rows<{ remove: string; add: string }>(
    tx,
    sql`select format('drop index %s', indexrelid::regclass) as remove, pg_get_indexdef(indexrelid) as add
      from pg_index where indrelid = any(${tables}::regclass[])
        and not exists (select from pg_constraint where conindid = indexrelid)`,
  )
  const counters = await rows<{ advance: string }>(
    tx,
    sql`select format('select setval(pg_get_serial_sequence(%L, %L), max(%2$I)) from %1$I', table_name, column_name) as advance
      from information_schema.columns
      where table_schema = current_schema() and table_name = any(${tables}) and is_identity = 'YES'`,
  )
  for (const { remove } of [...references, ...indexes]) await tx.execute(sql.raw(remove))
  await load()
  for (const { add } of [...indexes, ...references]) await tx.execute(sql.raw(add))
  for (const { advance } of counters) await tx.execute(sql.raw(advance))
}
