import { date, index, integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core'
import { instant } from './columns'

/** The ledger. Its primary key is what meters each thing once. */
export const usageUnits = pgTable(
  'usage_units',
  {
    projectId: text().notNull(),
    /** A target's id or, for a repost, the account's DID and the subject's URI. */
    subject: text().notNull(),
    kind: text({ enum: ['post', 'repost'] }).notNull(),
    accountId: text().notNull(),
    at: instant().notNull(),
  },
  (unit) => [primaryKey({ columns: [unit.projectId, unit.subject] }), index().on(unit.projectId, unit.at)],
)

/** The ledger summed by UTC day, in the statement that adds to it, so that totals need no long scan. */
export const usageDays = pgTable(
  'usage_days',
  {
    projectId: text().notNull(),
    day: date().notNull(),
    accountId: text().notNull(),
    posts: integer().notNull(),
    reposts: integer().notNull(),
  },
  (row) => [primaryKey({ columns: [row.projectId, row.day, row.accountId] })],
)
