import { sql } from 'drizzle-orm'
import { boolean, index, integer, pgTable, text, uniqueIndex } from 'drizzle-orm/pg-core'
import { createdAt, instant } from './columns'

export const users = pgTable(
  'users',
  {
    id: text().primaryKey(),
    email: text().notNull().unique(),
    passwordHash: text().notNull(),
    /** The person who set the server up. Projects made from the command line are theirs. */
    isServerOwner: boolean().notNull().default(false),
    createdAt: createdAt(),
  },
  (user) => [uniqueIndex('users_one_server_owner').on(user.isServerOwner).where(sql`${user.isServerOwner}`)],
)

export const userReference = () => text().references(() => users.id, { onDelete: 'cascade' })

/** A signed-in browser. Its cookie holds only this id, so deleting the row signs it out. */
export const logins = pgTable(
  'logins',
  {
    id: text().primaryKey(),
    userId: userReference().notNull(),
    userAgent: text().notNull(),
    createdAt: createdAt(),
    expiresAt: instant().notNull(),
  },
  (login) => [index().on(login.userId)],
)

/** The token of a setup link (which has no user yet) or of a password reset link. */
export const linkTokens = pgTable('link_tokens', {
  hash: text().primaryKey(),
  userId: userReference(),
  expiresAt: instant().notNull(),
})

/** Password guesses for each email address, in the database so that all processes count together. */
export const passwordGuesses = pgTable('password_guesses', {
  email: text().primaryKey(),
  count: integer().notNull(),
  resetsAt: instant().notNull(),
})
