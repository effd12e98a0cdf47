import { timestamp } from 'drizzle-orm/pg-core'

/** To the millisecond, as JavaScript holds it, so that a value read back compares equal. */
export const instant = () => timestamp({ withTimezone: true, precision: 3 })

export const createdAt = () => instant().notNull().defaultNow()
