import { pgTable, text } from 'drizzle-orm/pg-core'
import { createdAt } from './columns'

/** The outbox. A row is committed with the change that it tells of, and deleted once it is passed on. */
export const events = pgTable('events', {
  id: text().primaryKey(),
  projectId: text().notNull(),
  type: text({
    enum: ['target.published', 'target.failed', 'post.cancelled', 'account.needs_reconnect'],
  }).notNull(),
  postId: text(),
  targetId: text(),
  accountId: text(),
  createdAt: createdAt(),
})
export type EventRow = typeof events.$inferSelect
