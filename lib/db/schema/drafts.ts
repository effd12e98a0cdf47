import { sql } from 'drizzle-orm'
import { index, integer, jsonb, pgTable, primaryKey, text, uniqueIndex } from 'drizzle-orm/pg-core'
import type { DraftContent } from '@/lib/contract/drafts'
import type { Author } from '@/lib/contract/post'
import { createdAt, instant } from './columns'
import { projectReference } from './projects'

export const drafts = pgTable(
  'drafts',
  {
    /** Chosen by the client, so unique only within its project. */
    id: text().notNull(),
    projectId: projectReference(),
    idempotencyKey: text().notNull(),
    revision: integer().notNull(),
    content: jsonb().$type<DraftContent>().notNull(),
    /** Every file that the content names, so that the clean-up spares it. */
    mediaIds: text().array().notNull(),
    author: jsonb().$type<Author>().notNull(),
    /** The import that made it. */
    sourceId: text(),
    createdAt: createdAt(),
    updatedAt: instant().notNull().defaultNow(),
  },
  (draft) => [
    primaryKey({ columns: [draft.projectId, draft.id] }),
    uniqueIndex('drafts_by_key').on(draft.projectId, draft.idempotencyKey),
    index('drafts_by_time').on(draft.projectId, draft.updatedAt, draft.id),
    index('drafts_by_source').on(draft.sourceId).where(sql`${draft.sourceId} is not null`),
    index('drafts_by_media').using('gin', draft.mediaIds),
  ],
)
export type DraftRow = typeof drafts.$inferSelect
