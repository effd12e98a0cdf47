import { sql } from 'drizzle-orm'
import { boolean, index, integer, jsonb, pgTable, text, uniqueIndex } from 'drizzle-orm/pg-core'
import type { Content } from '@/lib/contract/content'
import { type Author, postStatuses } from '@/lib/contract/post'
import { createdAt, instant } from './columns'
import { projectReference } from './projects'

export const posts = pgTable(
  'posts',
  {
    id: text().primaryKey(),
    projectId: projectReference(),
    idempotencyKey: text(),
    /** A hash of the request, to tell a replay whose content differs. */
    fingerprint: text().notNull(),
    status: text({ enum: postStatuses }).notNull(),
    content: jsonb().$type<Content>().notNull(),
    /** The text of all parts, in lower case. */
    searchText: text().notNull(),
    publishAt: instant(),
    dueAt: instant().notNull(),
    maxDelaySeconds: integer().notNull(),
    author: jsonb().$type<Author>().notNull(),
    sourceId: text(),
    replaces: text(),
    replacedBy: text(),
    retriedBy: text(),
    dismissed: boolean().notNull().default(false),
    createdAt: createdAt(),
  },
  (post) => [
    uniqueIndex('posts_by_key').on(post.idempotencyKey, post.projectId),
    index('posts_by_time').on(post.projectId, post.dueAt, post.id),
    index('posts_by_status').on(post.projectId, post.status, post.dueAt, post.id),
    index('posts_by_source').on(post.sourceId, post.dueAt, post.id).where(sql`${post.sourceId} is not null`),
    index('posts_by_text').using('gin', post.searchText.op('gin_trgm_ops')),
  ],
)
export type PostRow = typeof posts.$inferSelect

export const postReference = () =>
  text()
    .notNull()
    .references(() => posts.id)
