import { pgTable, text } from 'drizzle-orm/pg-core'
import { instant } from './columns'

/** Workers that have run lately. The scheduler route counts as one. */
export const workers = pgTable('workers', {
  id: text().primaryKey(),
  seenAt: instant().notNull(),
  /** Past this it counts as dead. */
  aliveUntil: instant().notNull(),
})

/** Stretches of time in which no worker ran. */
export const outages = pgTable('outages', {
  startedAt: instant().primaryKey(),
  endedAt: instant().notNull(),
})
