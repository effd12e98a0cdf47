import { boolean, pgTable, text } from 'drizzle-orm/pg-core'

/** One row, about this database as a whole. */
export const installation = pgTable('installation', {
  only: boolean().primaryKey().default(true),
  /** Tells the secret key that sealed this database's credentials from any other. */
  keyFingerprint: text().notNull(),
  /** Set with a restore's rows and cleared once publishing is paused, so that a crash cannot skip the pause. */
  justRestored: boolean().notNull().default(false),
})
