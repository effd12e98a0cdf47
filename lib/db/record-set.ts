import { getTableColumns, type SQL, sql } from 'drizzle-orm'
import { toSnakeCase } from 'drizzle-orm/casing'
import type { PgTable } from 'drizzle-orm/pg-core'

const columnNames = new WeakMap<PgTable, [field: string, column: string][]>()

/** Whole rows of a table to select from. They travel as one parameter, so any number share one statement. */
export function recordSet<Table extends PgTable>(table: Table, rows: Table['$inferSelect'][]): SQL {
  const names =
    columnNames.get(table) ??
    Object.keys(getTableColumns(table)).map((field): [string, string] => [field, toSnakeCase(field)])
  columnNames.set(table, names)
  const records = rows.map((row: Record<string, unknown>) => {
    const record: Record<string, unknown> = {}
    // A column that is left out is null, and takes the database no time to read.
    for (const [field, column] of names) if (row[field] !== null) record[column] = row[field]
    return record
  })
  return sql`jsonb_populate_recordset(null::${table}, ${JSON.stringify(records)}::jsonb)`
}
