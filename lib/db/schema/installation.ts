import { boolean, pgTable, text } from 'drizzle-orm/pg-core'

/** One row, about this database as a whole. */
export const installation = pgTable('installation', {
  only: boolean().primaryKey().default(true),
  /** Tells the secret key that sealed this database's credentials from any other. */
  keyFingerprint: text().notNull(),
})
