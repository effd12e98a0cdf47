import { sql } from 'drizzle-orm'
import type { Transaction } from '@/lib/db/database'
import { type ImportedRow, importedRows, replacedRows } from '@/lib/db/schema/imports'
import { addDrafts } from '../drafts/add-many'
import { insertPosts } from '../posts/insert'
import { refuse } from './check'
import type { Earlier } from './earlier'
import { type Entry, importKey } from './entry'
import type { Prepared } from './prepare'
import { digest } from './row-content'
import { supersede } from './supersede'
import type { Writing } from './write'

/** Stores the rows' posts and drafts together with the record that these rows have been imported. */
export async function storeBatch(tx: Transaction, writing: Writing, batch: Prepared[]): Promise<void> {
  const additions: Prepared[] = []
  for (const prepared of batch) {
    const { entry } = prepared
    try {
      const { earlier } = entry
      const isStored =
        earlier &&
        (await tx.transaction((savepoint) => replaceEarlier(savepoint, writing, prepared, earlier)))
      if (!isStored) additions.push(prepared)
      entry.status = earlier ? 'replaced' : 'created'
      entry.postId = prepared.plan?.post.id
    } catch (error) {
      refuse(entry, writing.columns, error)
    }
  }

  await insertPosts(
    tx,
    additions.flatMap(({ plan }) => plan ?? []),
  )
  const undated = additions.filter(({ plan }) => !plan)
  await addDrafts(
    tx,
    writing.actor,
    undated.map(({ entry }) => ({
      idempotencyKey: importKey(entry),
      content: { ...entry.content, accountIds: entry.accountIds },
      sourceId: writing.importId,
    })),
  )

  const rows = batch
    .filter(({ entry }) => entry.status !== 'invalid')
    .map(({ entry }) => toImportedRow(writing, entry))
  if (rows.length === 0) return
  await tx
    .insert(importedRows)
    .values(rows)
    .onConflictDoUpdate({
      target: [importedRows.projectId, importedRows.fingerprint],
      set: {
        revision: sql`excluded.revision`,
        origin: sql`excluded.origin`,
        writtenTime: sql`excluded.written_time`,
        retired: false,
      },
    })
}

/** True if that stored the new version too. */
async function replaceEarlier(
  tx: Transaction,
  { actor, importId }: Writing,
  { entry, plan }: Prepared,
  earlier: Earlier,
): Promise<boolean> {
  const { removed, isStored } = await supersede(tx, actor, earlier, plan)
  const fingerprints = { fingerprint: entry.fingerprint, earlierFingerprint: earlier.fingerprint }
  if (removed) await tx.insert(replacedRows).values({ importId, ...fingerprints, ...removed })
  return isStored
}

function toImportedRow(
  { actor, importId }: Writing,
  { source, fingerprint, revision, accountIds, earlier }: Entry,
): ImportedRow {
  return {
    projectId: actor.projectId,
    fingerprint,
    revision,
    retired: false,
    accountIds,
    externalId: source.id ?? null,
    publishAt: source.time?.instant ?? null,
    writtenTime: source.time?.written ?? null,
    undatedText: source.time ? null : digest(source.text),
    origin: earlier?.origin ?? `${importId}:${source.row}`,
  }
}
