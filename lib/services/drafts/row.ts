import { and, eq, getTableColumns, type SQL, sql } from 'drizzle-orm'
import { mediaIdsOf } from '@/lib/contract/content'
import type { Draft, DraftContent } from '@/lib/contract/drafts'
import { type DraftRow, drafts } from '@/lib/db/schema/drafts'
import type { Actor } from '../actor'

/**
 * Posting a draft writes nothing to it: it is used exactly when something holds its key, so no crash can
 * leave the two out of step. Names are spelt out because Drizzle drops the table from a selected column.
 */
export const usedBy = sql<string | null>`coalesce(
  (select id from posts where project_id = drafts.project_id and idempotency_key = drafts.idempotency_key),
  (select id from series where project_id = drafts.project_id and idempotency_key = drafts.idempotency_key)
)`

export const draftColumns = { ...getTableColumns(drafts), usedBy }

export function isDraft(actor: Actor, draftId: string): SQL | undefined {
  return and(eq(drafts.projectId, actor.projectId), eq(drafts.id, draftId))
}

/** The columns that every save writes. */
export function savedColumns(
  actor: Actor,
  content: DraftContent,
): Pick<DraftRow, 'content' | 'mediaIds' | 'author' | 'updatedAt'> {
  return { content, mediaIds: mediaIdsOf(content), author: actor.author, updatedAt: new Date() }
}

export function toDraft(row: DraftRow & { usedBy: string | null }): Draft {
  return {
    id: row.id,
    idempotencyKey: row.idempotencyKey,
    revision: row.revision,
    content: row.content,
    usedBy: row.usedBy,
    author: row.author,
    createdAt: row.createdAt.toISOString(),
    updatedAt: row.updatedAt.toISOString(),
  }
}
