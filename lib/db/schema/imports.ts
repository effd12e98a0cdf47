import { boolean, index, integer, jsonb, pgTable, primaryKey, text } from 'drizzle-orm/pg-core'
import type { DraftContent } from '@/lib/contract/drafts'
import type { Author } from '@/lib/contract/post'
import { createdAt, instant } from './columns'
import { projectReference } from './projects'

export const imports = pgTable(
  'imports',
  {
    id: text().primaryKey(),
    projectId: projectReference(),
    name: text(),
    reference: text(),
    total: integer().notNull(),
    done: integer().notNull().default(0),
    /** Renewed while it runs, so that one whose process died shows as interrupted. */
    aliveUntil: instant().notNull(),
    undoneAt: instant(),
    author: jsonb().$type<Author>().notNull(),
    createdAt: createdAt(),
  },
  (row) => [index().on(row.projectId, row.id)],
)
export type ImportRecord = typeof imports.$inferSelect

/** What each row became, so that a file sent again can be compared with it. */
export const importedRows = pgTable(
  'imported_rows',
  {
    projectId: text().notNull(),
    /** A hash of the row as it was written. With `revision`, it is the key of its post or draft. */
    fingerprint: text().notNull(),
    revision: integer().notNull(),
    /** A changed row took its place. */
    retired: boolean().notNull().default(false),
    accountIds: text().array().notNull(),

    // By these, a row is known again after it has been edited.
    externalId: text(),
    publishAt: instant(),
    writtenTime: text(),
    /** A hash of the text of a row that had no date. */
    undatedText: text(),
    /** The import that first brought it and its place in that file, such as `imp_…:12`. */
    origin: text().notNull(),
  },
  (row) => [
    primaryKey({ columns: [row.projectId, row.fingerprint] }),
    index().on(row.projectId, row.externalId),
    index().on(row.projectId, row.publishAt),
    index().on(row.projectId, row.writtenTime),
    index().on(row.projectId, row.undatedText),
    index().on(row.projectId, row.origin),
  ],
)
export type ImportedRow = typeof importedRows.$inferSelect

/** What a changed row took the place of, so that an undo can bring it back. */
export const replacedRows = pgTable(
  'replaced_rows',
  {
    importId: text()
      .notNull()
      .references(() => imports.id),
    /** Of the changed row. */
    fingerprint: text().notNull(),
    earlierFingerprint: text().notNull(),
    /** The post that was cancelled, or else the draft that was deleted. */
    postId: text(),
    draft: jsonb().$type<{ content: DraftContent; sourceId: string }>(),
  },
  (row) => [primaryKey({ columns: [row.importId, row.fingerprint] })],
)
export type ReplacedRow = typeof replacedRows.$inferSelect
