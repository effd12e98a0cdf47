import { and, type Column, eq, isNull, type SQL, sql } from 'drizzle-orm'
import { batchesOf, paced } from '@/lib/async/pacing'
import type { Executor } from '@/lib/db/database'
import { drafts } from '@/lib/db/schema/drafts'
import { type ImportedRow, importedRows } from '@/lib/db/schema/imports'
import { posts } from '@/lib/db/schema/posts'
import { usedBy } from '../drafts/row'
import { findLiveVersions, followReplacements, type Version, versionColumns } from '../posts/latest'
import { withTargets } from '../posts/present'
import { importKey } from './entry'
import { rowFingerprint, toRowContent } from './row-content'

/** A row that came in before, or went out in an export, and what stands for it now. */
export interface Earlier extends Omit<ImportedRow, 'projectId' | 'retired' | 'origin'> {
  origin: string | null
  text: string
  /** Absent for a draft. */
  post?: Version
}

type Trait = 'fingerprint' | 'externalId' | 'publishAt' | 'writtenTime' | 'undatedText' | 'origin'

const LOOKUP_BATCH = 250

function isAnyOf(column: Column, values: string[]): SQL {
  return sql`${column} = any(${sql.param(values)}::text[]::${sql.raw(column.getSQLType())}[])`
}

export function isImportedRow(projectId: string, fingerprint: string): SQL | undefined {
  return and(eq(importedRows.projectId, projectId), eq(importedRows.fingerprint, fingerprint))
}

export async function findImportedRows(
  db: Executor,
  projectId: string,
  trait: Trait,
  values: string[],
): Promise<ImportedRow[]> {
  const found: ImportedRow[][] = []
  for await (const batch of paced(batchesOf(values, LOOKUP_BATCH)))
    found.push(
      await db
        .select()
        .from(importedRows)
        .where(and(eq(importedRows.projectId, projectId), isAnyOf(importedRows[trait], batch))),
    )
  return found.flat()
}

/** Those of the rows that still have a post or a draft. */
export async function keepStanding(db: Executor, projectId: string, rows: ImportedRow[]): Promise<Earlier[]> {
  const standing: Earlier[] = []
  for await (const batch of paced(
    batchesOf(
      rows.filter(({ retired }) => !retired),
      LOOKUP_BATCH,
    ),
  )) {
    const keys = batch.map(importKey)
    const made = await db
      .select({ ...versionColumns, key: posts.idempotencyKey })
      .from(posts)
      .where(and(eq(posts.projectId, projectId), isAnyOf(posts.idempotencyKey, keys)))
    const live = await followReplacements(db, made)
    const postByKey = new Map(made.map(({ key, id }) => [key, live.get(id)]))
    const draftText = await findDraftTexts(
      db,
      projectId,
      keys.filter((key) => !postByKey.has(key)),
    )

    for (const row of batch) {
      const post = postByKey.get(importKey(row))
      const text = post?.text ?? draftText.get(importKey(row))
      if (text !== undefined) standing.push({ ...row, post, text })
    }
  }
  return standing
}

async function findDraftTexts(db: Executor, projectId: string, keys: string[]): Promise<Map<string, string>> {
  if (keys.length === 0) return new Map()
  const found = await db
    .select({ key: drafts.idempotencyKey, text: sql<string>`${drafts.content} ->> 'text'` })
    .from(drafts)
    .where(and(eq(drafts.projectId, projectId), isAnyOf(drafts.idempotencyKey, keys), isNull(usedBy)))
  return new Map(found.map(({ key, text }) => [key, text]))
}

/** An export gives each row its post's id, so that the file can be edited and sent back. */
export async function findExported(db: Executor, projectId: string, ids: string[]): Promise<Earlier[]> {
  const exported: Earlier[] = []
  for await (const batch of paced(
    batchesOf(
      ids.filter((id) => id.startsWith('post_')),
      LOOKUP_BATCH / 2,
    ),
  )) {
    const rows = await db
      .select()
      .from(posts)
      .where(and(eq(posts.projectId, projectId), isAnyOf(posts.id, batch)))
    const live = await findLiveVersions(
      db,
      rows.map(({ id }) => id),
    )
    for (const original of await withTargets(db, rows)) {
      const post = live.get(original.id)
      if (!post) continue
      const accountIds = original.targets.map(({ accountId }) => accountId)
      const publishAt = new Date(original.dueAt)
      const fingerprint = rowFingerprint(toRowContent(original), original.id, accountIds, publishAt)
      const traits = {
        externalId: original.id,
        publishAt,
        writtenTime: null,
        undatedText: null,
        origin: null,
      }
      exported.push({ ...traits, fingerprint, revision: 0, accountIds, post, text: post.text })
    }
  }
  return exported
}

/** Nothing of it is on Bluesky, so it can still be replaced. */
export function isWaiting({ post }: Earlier): boolean {
  return !post || post.status === 'scheduled' || post.status === 'failed'
}
