import { join } from 'node:path'
import { sql } from 'drizzle-orm'
import { type MigrationMeta, readMigrationFiles } from 'drizzle-orm/migrator'
import { OperatorError } from '@/lib/operator-error'
import { packageRoot } from '@/lib/package-root'
import { type Database, rows, type Transaction } from './database'

export function readMigrations(): MigrationMeta[] {
  return readMigrationFiles({ migrationsFolder: join(packageRoot, 'drizzle') })
}

/** Brings the schema up to date, all or nothing. Of processes that start together, one works and the rest wait. */
export function migrate(db: Database): Promise<void> {
  return db.transaction((tx) => applyMigrations(tx, readMigrations()))
}

// Drizzle's own migrator looks for what is applied before it takes any lock, so two processes can both apply it.
export async function applyMigrations(tx: Transaction, migrations: MigrationMeta[]): Promise<void> {
  await lockSchema(tx)
  await tx.execute(
    sql`create table if not exists migrations (position integer primary key, hash text not null)`,
  )
  const applied = await appliedMigrations(tx)
  if (!isKnownHistory(applied, migrations)) {
    throw new OperatorError('This database was last used by a newer version of Tidings. Upgrade to open it.')
  }
  for (const [position, migration] of migrations.entries()) {
    if (position < applied.length) continue
    for (const statement of migration.sql) await tx.execute(sql.raw(statement))
    await tx.execute(sql`insert into migrations values (${position}, ${migration.hash})`)
  }
}

export async function lockSchema(tx: Transaction): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext('tidings.migrations'))`)
}

/** The hashes of the migrations that the database has had, oldest first. */
export async function appliedMigrations(tx: Transaction): Promise<string[]> {
  const applied = await rows<{ hash: string }>(tx, sql`select hash from migrations order by position`)
  return applied.map(({ hash }) => hash)
}

export function isKnownHistory(hashes: string[], migrations: MigrationMeta[]): boolean {
  return hashes.every((hash, position) => hash === migrations[position]?.hash)
}
