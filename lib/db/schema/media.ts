import { index, integer, pgTable, primaryKey, text, uniqueIndex } from 'drizzle-orm/pg-core'
import { mediaKinds } from '@/lib/contract/media'
import { createdAt, instant } from './columns'
import { projectReference } from './projects'

/** A file, ready to post. Its bytes are in the file store, under its id. */
export const media = pgTable(
  'media',
  {
    id: text().primaryKey(),
    projectId: projectReference(),
    kind: text({ enum: mediaKinds }).notNull(),
    contentType: text().notNull(),
    bytes: integer().notNull(),
    /** SHA-256 of the bytes as they arrived, with how they were fitted. The same file again is the same media. */
    fingerprint: text().notNull(),
    width: integer(),
    height: integer(),
    /** After this it is deleted, unless it is in use. */
    keepUntil: instant().notNull(),
    createdAt: createdAt(),
  },
  (file) => [uniqueIndex().on(file.projectId, file.fingerprint), index().on(file.keepUntil)],
)
export type MediaRow = typeof media.$inferSelect

export const mediaUses = pgTable(
  'media_uses',
  {
    /** A post, a draft or a series. */
    ownerId: text().notNull(),
    mediaId: text()
      .notNull()
      .references(() => media.id),
  },
  (use) => [primaryKey({ columns: [use.ownerId, use.mediaId] }), index().on(use.mediaId)],
)
