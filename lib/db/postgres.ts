import { randomUUID } from 'node:crypto'
import { sql } from 'drizzle-orm'
import { drizzle } from 'drizzle-orm/postgres-js'
import type { Db } from 'pg-boss'
import postgres, { type Sql, type TransactionSql } from 'postgres'
import { OperatorError } from '@/lib/operator-error'
import { type Database, rows } from './database'
import { type Driver, drizzleOptions, MAX_PREPARED_PARAMETERS } from './driver'
import { transactionBodyOf } from './jobs'
import { TransactionGuard } from './transaction-guard'

const types = { bigint: 20, json: 114, timestamptz: 1184, jsonb: 3802 }

export async function openPostgres(url: string): Promise<Driver> {
  const guard = new TransactionGuard()
  const name = `tidings ${randomUUID()}`
  const queryPool = createPool(url, name, 10)
  // Drizzle changes how its pool parses timestamps, so pg-boss has one of its own.
  const jobPool = createPool(url, name, 3)
  const db = drizzle(guarded(queryPool, guard), drizzleOptions)
  encodeAsEmbedded(queryPool)
  encodeAsEmbedded(jobPool)

  async function close(): Promise<void> {
    await Promise.all([queryPool.end({ timeout: 5 }), jobPool.end({ timeout: 5 })])
  }

  try {
    await queryPool`select 1`
  } catch (cause) {
    await close()
    const { message, code } = cause as NodeJS.ErrnoException
    throw new OperatorError(`The database at DATABASE_URL cannot be reached: ${message || code}`, { cause })
  }
  return { db, jobOptions: { db: jobDatabase(jobPool, guard) }, close }
}

/** Whether another Tidings process is connected to this database. */
export async function hasOtherProcesses(db: Database): Promise<boolean> {
  const others = await rows(
    db,
    sql`select pid from pg_stat_activity where datname = current_database()
      and application_name like 'tidings %' and application_name <> current_setting('application_name')`,
  )
  return others.length > 0
}

function createPool(url: string, name: string, max: number): Sql {
  return postgres(url, {
    max,
    connect_timeout: 10,
    // The default grows to 20 s between tries, which posts would wait out after the database is back.
    backoff: () => 0.25,
    onnotice: () => {},
    connection: {
      application_name: name,
      DateStyle: 'ISO',
      TimeZone: 'UTC',
      // Compiling a query takes longer than any of ours does.
      jit: 'off',
      // Frees the rows held by a process that froze inside a transaction.
      idle_in_transaction_session_timeout: 10_000,
    },
  })
}

/** Makes raw SQL take and give the same values as it does on the embedded database. */
function encodeAsEmbedded({ options: { parsers, serializers } }: Sql): void {
  const json = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value))
  serializers[types.json] = json
  serializers[types.jsonb] = json
  serializers[types.timestamptz] = (value) => (value instanceof Date ? value.toISOString() : value)
  parsers[types.bigint] = Number
}

/** The part of a pool that Drizzle calls, with the guard added. */
function guarded(pool: Sql, guard: TransactionGuard): Sql {
  const client = {
    options: pool.options,
    unsafe(text: string, values: never[]): unknown {
      guard.check()
      return run(pool, text, values)
    },
    begin(body: (tx: unknown) => Promise<unknown>): unknown {
      guard.check()
      return pool.begin((tx) => guard.inside(() => body(preparing(tx))))
    },
  }
  return client as unknown as Sql
}

function preparing(tx: TransactionSql): unknown {
  return {
    unsafe: (text: string, values: never[]) => run(tx, text, values),
    savepoint: (body: (tx: unknown) => Promise<unknown>) => tx.savepoint((inner) => body(preparing(inner))),
  }
}

// Drizzle prepares only statements that are given a name. Any other costs a second round trip and a new plan.
function run(
  client: Pick<Sql, 'unsafe'>,
  text: string,
  values: unknown[],
): postgres.PendingQuery<postgres.Row[]> {
  return client.unsafe(text, values as never[], { prepare: values.length <= MAX_PREPARED_PARAMETERS })
}

function jobDatabase(pool: Sql, guard: TransactionGuard): Db {
  return {
    async executeSql(text, values = []) {
      guard.check()
      // The driver allows a transaction only through `begin`.
      const script = transactionBodyOf(text)
      const results = await (script ? pool.begin((tx) => tx.unsafe(script)) : run(pool, text, values))
      return { rows: results.flat() }
    },
  }
}
