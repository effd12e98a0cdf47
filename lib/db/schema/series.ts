import { sql } from 'drizzle-orm'
import { boolean, index, integer, jsonb, pgTable, primaryKey, text, uniqueIndex } from 'drizzle-orm/pg-core'
import type { Content } from '@/lib/contract/content'
import type { Author } from '@/lib/contract/post'
import { type Recurrence, seriesStatuses } from '@/lib/contract/series'
import { createdAt, instant } from './columns'
import { posts } from './posts'
import { projectReference } from './projects'

export const series = pgTable(
  'series',
  {
    id: text().primaryKey(),
    projectId: projectReference(),
    idempotencyKey: text(),
    /** A hash of the request, to tell a replay whose content differs. */
    fingerprint: text().notNull(),
    status: text({ enum: seriesStatuses }).notNull(),
    /** Part of its posts' keys. It rises whenever they are cancelled to be made again. */
    revision: integer().notNull(),
    accountIds: text().array().notNull(),
    content: jsonb().$type<Content>().notNull(),
    recurrence: jsonb().$type<Recurrence>().notNull(),
    maxDelaySeconds: integer(),
    /** Every occurrence up to this instant has been dealt with. */
    plannedThrough: instant().notNull(),
    /** When to make its next posts. Null unless it is active. */
    wakeAt: instant(),
    error: text(),
    author: jsonb().$type<Author>().notNull(),
    createdAt: createdAt(),
  },
  (row) => [
    uniqueIndex('series_by_key').on(row.projectId, row.idempotencyKey),
    index('series_by_status').on(row.projectId, row.status, row.id),
    index('series_to_wake').on(row.wakeAt).where(sql`${row.wakeAt} is not null`),
  ],
)
export type SeriesRow = typeof series.$inferSelect

/** An occurrence that has become a post or, with no post, was skipped. It outlives edits of its series. */
export const occurrences = pgTable(
  'occurrences',
  {
    seriesId: text()
      .notNull()
      .references(() => series.id),
    occursAt: instant().notNull(),
    postId: text().references(() => posts.id),
    /** A pause or an edit of the series cancelled its post, which is to be made again. */
    withdrawn: boolean().notNull().default(false),
    /** The withdrawn post had content or accounts of its own. */
    edited: boolean().notNull().default(false),
    /** Where the withdrawn post had been moved to. */
    movedTo: instant(),
  },
  (row) => [
    primaryKey({ columns: [row.seriesId, row.occursAt] }),
    index('occurrences_by_post').on(row.postId),
  ],
)
export type OccurrenceRow = typeof occurrences.$inferSelect
