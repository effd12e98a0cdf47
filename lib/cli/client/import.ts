import { basename } from 'node:path'
import type { DateOrder, ImportResult, ImportRow } from '@/lib/contract/imports'
import { allAccounts, findAccountIds } from './accounts'
import { shortText } from './describe'
import { openFile } from './files'
import type { Session } from './session'
import { table, withProgress } from './terminal'

interface ImportOptions {
  account?: string[]
  timeZone?: string
  dateOrder?: DateOrder
  dryRun?: boolean
  replace?: boolean
}

/** The exit status is 1 if any row has an error. */
export async function importFile(
  { client, print }: Session,
  path: string,
  options: ImportOptions,
): Promise<void> {
  const { account = [], timeZone, dateOrder, dryRun, replace } = options
  const file = await openFile(path)
  const accountId = findAccountIds(await allAccounts(client), account)
  const reference = crypto.randomUUID()
  const name = basename(path)

  const describeProgress = async (): Promise<string> => {
    // If the server is in trouble, the import's own call will say so.
    const running = (await client.listImports({ reference }).catch(() => undefined))?.imports[0]
    return running ? `Importing: ${running.done} of ${running.total} rows` : `Reading ${name}`
  }
  const result = await withProgress(
    client.createImport({ file, name, reference, accountId, timeZone, dateOrder, dryRun, replace }),
    describeProgress,
  )
  await print(result, () => describeImport(result, dryRun))
  if (result.counts.invalid > 0) process.exitCode = 1
}

function describeImport({ rows, counts }: ImportResult, dryRun = false): string[] {
  const toRow = (row: ImportRow): string[] => [
    String(row.row),
    row.status,
    row.publishAt ?? (row.placement === 'time' ? '' : row.placement),
    shortText(row.text),
  ]
  const totals = Object.entries(counts).flatMap(([status, count]) => (count > 0 ? `${count} ${status}` : []))
  return [
    ...(dryRun ? table(['ROW', 'STATUS', 'DUE', 'TEXT'], rows.map(toRow)) : []),
    ...rows.flatMap(({ row, note }) => (note ? `Row ${row}: ${note}` : [])),
    ...rows.flatMap(({ errors }) => errors.map(({ message }) => message)),
    `${dryRun ? 'Dry run' : 'Rows'}: ${totals.join(', ') || 'none'}.`,
    ...(counts.changed > 0 ? ['Changed rows replace their earlier posts only with --replace.'] : []),
  ]
}
