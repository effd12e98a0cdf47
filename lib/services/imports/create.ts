import { paced } from '@/lib/async/pacing'
import type { Context } from '@/lib/context'
import {
  type ImportInput,
  type ImportResult,
  type ImportRow,
  importRowStatuses,
} from '@/lib/contract/imports'
import { withLock } from '@/lib/db/lock'
import { type PostSheet, readPosts } from '@/lib/spreadsheets/read-posts'
import type { Actor } from '../actor'
import { checkEntry, refuse } from './check'
import { compareWithEarlier } from './compare'
import { type Entry, toImportRow } from './entry'
import { readEntries } from './read-entries'
import { SlotDealer } from './slot-dealer'
import { writeImport } from './write'

export async function createImport(
  ctx: Context,
  actor: Actor,
  file: Buffer,
  input: ImportInput,
): Promise<ImportResult> {
  const sheet = await readPosts(file, input)
  if (input.dryRun) return run(ctx, actor, sheet, input)
  // One at a time, or two versions of a file could each be taken for new.
  return withLock(ctx.db, `import:${actor.projectId}`, () => run(ctx, actor, sheet, input))
}

/** A preview and an import take the same path, up to the writing. */
async function run(ctx: Context, actor: Actor, sheet: PostSheet, input: ImportInput): Promise<ImportResult> {
  const { rows: _, ...layout } = sheet
  const entries = await readEntries(ctx, actor, sheet, input)
  await compareWithEarlier(ctx.db, actor.projectId, entries)

  const skipped = new Set(input.skipRow)
  for (const entry of entries) if (skipped.has(entry.source.row)) entry.status = 'skipped'
  const open = entries.filter(({ status }) => status === 'new' || status === 'changed')
  const isWanted = ({ status }: Entry): boolean =>
    status === 'new' || (status === 'changed' && input.replace === true)

  const dealer = new SlotDealer(ctx.db, actor.projectId)
  for await (const entry of paced(open)) dealer.reserve(entry)
  for await (const entry of paced(open)) {
    try {
      checkEntry(actor, entry)
      if (!entry.needsSlot || !isWanted(entry)) continue
      await dealer.deal(entry)
      checkEntry(actor, entry)
    } catch (error) {
      refuse(entry, sheet.columns, error)
    }
  }

  const wanted = open.filter(isWanted)
  const written =
    input.dryRun || wanted.length === 0
      ? null
      : await writeImport(ctx, actor, { entries: wanted, columns: sheet.columns, dealer }, input)
  return { import: written, ...layout, ...(await summarise(entries)) }
}

async function summarise(entries: Entry[]): Promise<Pick<ImportResult, 'counts' | 'rows'>> {
  const counts = Object.fromEntries(importRowStatuses.map((status) => [status, 0])) as ImportResult['counts']
  const rows: ImportRow[] = []
  for await (const entry of paced(entries)) {
    counts[entry.status]++
    rows.push(toImportRow(entry))
  }
  return { counts, rows }
}
