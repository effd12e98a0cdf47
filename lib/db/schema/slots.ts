import { jsonb, pgTable, text } from 'drizzle-orm/pg-core'
import type { SlotSchedule } from '@/lib/contract/slots'
import { accountReference } from './accounts'

/** Nothing records which slots are taken: a slot is taken when a post stands at its instant. */
export const slotSchedules = pgTable('slot_schedules', {
  accountId: accountReference().primaryKey(),
  timeZone: text().notNull(),
  slots: jsonb().$type<SlotSchedule['slots']>().notNull(),
})
