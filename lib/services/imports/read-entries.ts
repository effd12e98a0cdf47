import { eq } from 'drizzle-orm'
import { paced } from '@/lib/async/pacing'
import type { Context } from '@/lib/context'
import type { ImportInput } from '@/lib/contract/imports'
import { type AccountRow, accounts } from '@/lib/db/schema/accounts'
import { projects } from '@/lib/db/schema/projects'
import type { PostSheet } from '@/lib/spreadsheets/read-posts'
import { cellError, type SheetRow } from '@/lib/spreadsheets/read-row'
import { quote } from '@/lib/spreadsheets/sheet'
import type { Actor } from '../actor'
import { loadAudience } from '../posts/audience'
import type { Entry } from './entry'
import { fromRowContent, rowFingerprint } from './row-content'

/** Gives each row its accounts and its identity, and sets aside those that repeat a row above them. */
export async function readEntries(
  ctx: Context,
  { projectId }: Actor,
  sheet: PostSheet,
  input: ImportInput,
): Promise<Entry[]> {
  const chosen = await loadAudience(ctx.db, projectId, [...new Set(input.accountId)])
  const [project] = await ctx.db.select().from(projects).where(eq(projects.id, projectId))
  const maxDelaySeconds = Number(project?.maxDelaySeconds)
  const findAccount = accountFinder(
    await ctx.db.select().from(accounts).where(eq(accounts.projectId, projectId)),
  )

  function accountsOf(source: SheetRow): AccountRow[] {
    if (source.accounts.length === 0) return chosen.accounts
    const named = source.accounts.flatMap((name) => {
      const account = findAccount(name)
      if (!account)
        source.errors.push(
          cellError(
            sheet.columns,
            source.row,
            'account',
            `${quote(name)} is not a connected account of this project.`,
          ),
        )
      return account ?? []
    })
    return [...new Set(named)]
  }

  const entries: Entry[] = []
  const rowOfFingerprint = new Map<string, number>()
  const rowOfId = new Map<string | undefined, number>()
  for await (const source of paced(sheet.rows)) {
    const audience = { accounts: accountsOf(source), maxDelaySeconds }
    const accountIds = audience.accounts.map(({ id }) => id)
    const fingerprint = rowFingerprint(source, source.id, accountIds, source.time?.instant)
    const [twin, namesake] = [rowOfFingerprint.get(fingerprint), rowOfId.get(source.id)]
    if (namesake && !twin)
      source.errors.push(
        cellError(sheet.columns, source.row, 'id', `Row ${namesake} has the same id. Give each row its own.`),
      )

    const isValid = source.errors.length === 0
    if (isValid && !twin) rowOfFingerprint.set(fingerprint, source.row)
    if (source.id && !namesake) rowOfId.set(source.id, source.row)
    entries.push({
      source,
      audience,
      accountIds,
      content: fromRowContent(source),
      fingerprint,
      revision: 1,
      status: !isValid ? 'invalid' : twin ? 'skipped' : 'new',
      errors: source.errors,
      note: isValid && twin ? `The same as row ${twin}.` : undefined,
      publishAt: source.time?.instant ?? null,
      needsSlot: !source.time,
    })
  }
  return entries
}

function accountFinder(all: AccountRow[]): (name: string) => AccountRow | undefined {
  const connected = all.filter(({ status }) => status !== 'disconnected')
  const byName = new Map(
    connected.flatMap((account) =>
      [account.id, account.did, account.handle].map((name) => [name.toLowerCase(), account]),
    ),
  )
  return (name) => byName.get(name.replace(/^@/, '').toLowerCase())
}
