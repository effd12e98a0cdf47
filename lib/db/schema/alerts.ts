import { index, pgTable, text } from 'drizzle-orm/pg-core'
import { createdAt, instant } from './columns'
import { projectReference } from './projects'

/** One item of an email. It is kept for a while after it is sent, so that it is not raised again. */
export const alerts = pgTable(
  'alerts',
  {
    /** Derived from what it tells of. */
    id: text().primaryKey(),
    projectId: projectReference(),
    kind: text({ enum: ['login_ended', 'login_ending', 'failed', 'missed', 'series_stuck'] }).notNull(),
    /** Alerts of one cause are one piece of news: an account, and what went wrong with it. */
    cause: text().notNull(),
    text: text().notNull(),
    /** The page where it can be dealt with. */
    path: text().notNull(),
    createdAt: createdAt(),
    sentAt: instant(),
  },
  (alert) => [index().on(alert.sentAt, alert.projectId), index().on(alert.createdAt)],
)
export type AlertRow = typeof alerts.$inferSelect
export type NewAlert = typeof alerts.$inferInsert
