import { and, eq, ne } from 'drizzle-orm'
import { paced } from '@/lib/async/pacing'
import type { Context } from '@/lib/context'
import type { ImportInput } from '@/lib/contract/imports'
import { accountFinder } from '@/lib/core/account-finder'
import { excerpt } from '@/lib/core/excerpt'
import { type AccountRow, accounts } from '@/lib/db/schema/accounts'
import { projects } from '@/lib/db/schema/projects'
import type { PostSheet } from '@/lib/spreadsheets/read-posts'
import { cellError, type SheetRow } from '@/lib/spreadsheets/read-row'
import { quote } from '@/lib/spreadsheets/sheet'
import type { Actor } from '../actor'
import { loadAudience } from '../posts/audience'
import type { Entry } from './entry'
import { fromRowContent, rowFingerprint } from './row-content'

/** Spaces separate only these. Other words belong to one display name. */
const HANDLE_OR_ID = /^(@|did:|acc_)|\w\.\w/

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
  const connected = await ctx.db
    .select()
    .from(accounts)
    .where(and(eq(accounts.projectId, projectId), ne(accounts.status, 'disconnected')))
  const findAccount = accountFinder(connected)
  const handles = excerpt(connected.map(({ handle }) => handle).join(', ') || 'none yet', 200)

  function accountsOf({ accounts: names, row, errors }: SheetRow): AccountRow[] {
    if (names.length === 0) return chosen.accounts
    const named = names.flatMap((name) => {
      const words = name.split(/\s+/)
      const found = (words.every((word) => HANDLE_OR_ID.test(word)) ? words : [name]).map(findAccount)
      if (found.every((account) => account !== undefined)) return found
      const cause = `${quote(name)} is not a connected account of this project. Its accounts: ${handles}.`
      errors.push(cellError(sheet.columns, row, 'account', cause))
      return []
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
