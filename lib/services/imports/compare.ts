import { eq } from 'drizzle-orm'
import { paced } from '@/lib/async/pacing'
import type { Executor } from '@/lib/db/database'
import { importedRows } from '@/lib/db/schema/imports'
import { CLUES, type Clue, isForAnyOf, mayBeTheSame } from './clues'
import { type Earlier, findExported, findImportedRows, isWaiting, keepStanding } from './earlier'
import type { Entry } from './entry'

/** Keeps the work linear for a file that has thousands of rows at one instant. */
const MAX_COMPARED = 500

interface Comparison {
  db: Executor
  projectId: string
  entries: Entry[]
  /** The posts and drafts that a row of this file already stands for. */
  claimed: Set<string>
}

/** Tells the rows that are unchanged, and those that are changed, from those that are new. */
export async function compareWithEarlier(db: Executor, projectId: string, entries: Entry[]): Promise<void> {
  const comparison = { db, projectId, entries, claimed: new Set<string>() }
  const exported = await findExported(
    db,
    projectId,
    entries.flatMap(({ source }) => source.id ?? []),
  )
  const [anyRow] = await db.select().from(importedRows).where(eq(importedRows.projectId, projectId)).limit(1)
  if (!anyRow && exported.length === 0) return

  await markUnchanged(comparison, exported)
  for (const clue of CLUES) await markChanged(comparison, clue, clue.trait === 'externalId' ? exported : [])
}

async function markUnchanged(
  { db, projectId, entries, claimed }: Comparison,
  exported: Earlier[],
): Promise<void> {
  const open = entries.filter(({ status }) => status === 'new')
  const rows = await findImportedRows(
    db,
    projectId,
    'fingerprint',
    open.map(({ fingerprint }) => fingerprint),
  )
  const seen = new Map(rows.map((row) => [row.fingerprint, row]))
  const standing = new Map(
    [...exported, ...(await keepStanding(db, projectId, rows))].map((earlier) => [
      earlier.fingerprint,
      earlier,
    ]),
  )

  for await (const entry of paced(open)) {
    const [row, earlier] = [seen.get(entry.fingerprint), standing.get(entry.fingerprint)]
    // The old key would only return the cancelled post.
    if (row) entry.revision = row.revision + 1
    if (row && !row.retired && !earlier) entry.note = 'It was imported before, and then cancelled.'
    if (!earlier) continue
    claimed.add(identityOf(earlier))
    Object.assign(entry, {
      status: 'unchanged',
      earlier,
      postId: earlier.post?.id,
      publishAt: earlier.post?.dueAt ?? null,
    })
  }
}

async function markChanged(
  { db, projectId, entries, claimed }: Comparison,
  clue: Clue,
  extra: Earlier[],
): Promise<void> {
  const sought = new Map<Entry, string>()
  for await (const [index, entry] of paced(entries.entries())) {
    const value = entry.status === 'new' && clue.of(entry, index, entries)
    if (value) sought.set(entry, value)
  }
  const rows = await findImportedRows(db, projectId, clue.trait, [...new Set(sought.values())])
  const accountIds = new Set([...sought.keys()].flatMap((entry) => entry.accountIds))
  const plausible = rows.filter((row) => clue.trait === 'externalId' || isForAnyOf(row, accountIds))
  const unclaimed = [...(await keepStanding(db, projectId, plausible)), ...extra].filter(
    (earlier) => !claimed.has(identityOf(earlier)),
  )
  const candidates = Map.groupBy(unclaimed, (earlier) => traitOf(earlier, clue))

  for await (const [entry, value] of paced(sought)) {
    const fits = (candidate: Earlier): boolean =>
      !claimed.has(identityOf(candidate)) &&
      mayBeTheSame(entry, candidate) &&
      (clue.fits?.(entry, candidate) ?? true)
    const alike = candidates.get(value) ?? []
    const index = alike.slice(0, MAX_COMPARED).findIndex(fits)
    const [earlier] = index < 0 ? [] : alike.splice(index, 1)
    if (!earlier) continue
    claimed.add(identityOf(earlier))
    takeOver(entry, earlier)
  }
}

function traitOf(earlier: Pick<Earlier, Clue['trait']>, { trait }: Clue): string | undefined {
  const value = earlier[trait]
  return value instanceof Date ? value.toISOString() : (value ?? undefined)
}

function takeOver(entry: Entry, earlier: Earlier): void {
  const keepsItsTime = entry.source.time?.instant.getTime() === earlier.publishAt?.getTime()
  entry.earlier = earlier
  entry.status = 'changed'
  if (!isWaiting(earlier)) {
    entry.note = 'An earlier version of this row has gone out.'
    if (keepsItsTime || !entry.source.time) entry.status = 'skipped'
  } else if (earlier.post && keepsItsTime) {
    // It stays in its slot, or wherever it has been moved to.
    entry.publishAt = earlier.post.dueAt
    entry.needsSlot = false
  }
}

function identityOf({ post, fingerprint }: Earlier): string {
  return post?.id ?? fingerprint
}
