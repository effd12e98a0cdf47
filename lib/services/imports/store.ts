import { and, eq, isNull, sql } from 'drizzle-orm'
import { Problem } from '@/lib/contract/problems'
import type { Transaction } from '@/lib/db/database'
import { drafts } from '@/lib/db/schema/drafts'
import { type ImportedRow, importedRows } from '@/lib/db/schema/imports'
import { addDrafts } from '../drafts/add-many'
import { usedBy } from '../drafts/row'
import { cancelPosts } from '../posts/cancel'
import { insertPosts } from '../posts/insert'
import { replacePost } from '../posts/replace'
import { refuse } from './check'
import { type Earlier, isWaiting } from './earlier'
import { type Entry, importKey } from './entry'
import type { Prepared } from './prepare'
import { digest } from './row-content'
import type { Writing } from './write'

/** Stores the rows' posts and drafts together with the record that these rows have been imported. */
export async function storeBatch(tx: Transaction, writing: Writing, batch: Prepared[]): Promise<void> {
  const additions: Prepared[] = []
  for (const prepared of batch) {
    const { entry } = prepared
    try {
      const { earlier } = entry
      const isStored =
        earlier && (await tx.transaction((savepoint) => supersede(savepoint, writing, prepared, earlier)))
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

/** Takes away a row's earlier version. True if that stored the new one too. */
async function supersede(
  tx: Transaction,
  { actor }: Writing,
  { plan }: Prepared,
  earlier: Earlier,
): Promise<boolean> {
  const { projectId } = actor
  const { post } = earlier
  const replacesPost = plan && post && isWaiting(earlier)
  if (replacesPost) await replacePost(tx, actor, post.id, plan)
  else if (isWaiting(earlier) && (await remove(tx, projectId, earlier)) === 0)
    throw new Problem(
      'not_replaceable',
      'Its earlier version changed during the import. Send the file again.',
    )

  await tx
    .update(importedRows)
    .set({ retired: true })
    .where(and(eq(importedRows.projectId, projectId), eq(importedRows.fingerprint, earlier.fingerprint)))
  return Boolean(replacesPost)
}

async function remove(tx: Transaction, projectId: string, earlier: Earlier): Promise<number> {
  if (earlier.post) return (await cancelPosts(tx, [earlier.post.id])).length
  const isTheDraft = and(
    eq(drafts.projectId, projectId),
    eq(drafts.idempotencyKey, importKey(earlier)),
    isNull(usedBy),
  )
  return (await tx.delete(drafts).where(isTheDraft).returning({ id: drafts.id })).length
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
