import { sql } from 'drizzle-orm'
import { boolean, index, integer, pgTable, text } from 'drizzle-orm/pg-core'
import { followUpKinds, followUpStatuses } from '@/lib/contract/follow-ups'
import { accountReference } from './accounts'
import { createdAt, instant } from './columns'
import { projectReference } from './projects'
import { targets } from './targets'

export const followUps = pgTable(
  'follow_ups',
  {
    id: text().primaryKey(),
    projectId: projectReference(),
    targetId: text()
      .notNull()
      .references(() => targets.id),
    /** The account that acts. */
    accountId: accountReference(),
    kind: text({ enum: followUpKinds }).notNull(),
    status: text({ enum: followUpStatuses }).notNull().default('pending'),
    /** One of these two is set. */
    afterSeconds: integer(),
    at: instant(),
    /** True for a repost that was asked for later, and for anything that was restored from a backup. */
    pausable: boolean().notNull(),
    /** Stored before the first call to Bluesky, so that a repost is the same record on every attempt. */
    startedAt: instant(),
    setbacks: integer().notNull().default(0),
    /** When to look at it next. While a process has it, the end of that lease. */
    wakeAt: instant(),
    doneAt: instant(),
    error: text(),
    createdAt: createdAt(),
  },
  (row) => [
    index('follow_ups_by_target').on(row.targetId),
    index('follow_ups_by_project').on(row.projectId, row.id),
    index('follow_ups_undecided').on(row.projectId).where(sql`${row.status} in ('held', 'failed')`),
    index('follow_ups_to_wake').on(row.wakeAt).where(sql`${row.wakeAt} is not null`),
  ],
)
export type FollowUpRow = typeof followUps.$inferSelect

/** It stays as it is until someone releases or cancels it. */
export const awaitsDecision = sql`${followUps.status} in ('held', 'failed')`
