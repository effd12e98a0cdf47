import { jsonb, pgTable, text, uniqueIndex } from 'drizzle-orm/pg-core'
import { type AccountDefaults, accountStatuses, loginKinds } from '@/lib/contract/accounts'
import { createdAt, instant } from './columns'
import { projectReference } from './projects'

export const accounts = pgTable(
  'accounts',
  {
    id: text().primaryKey(),
    projectId: projectReference(),
    did: text().notNull(),
    handle: text().notNull(),
    displayName: text(),
    avatarCid: text(),
    /** The origin of the account's PDS. */
    service: text().notNull(),
    status: text({ enum: accountStatuses }).notNull(),
    loginKind: text({ enum: loginKinds }).notNull(),
    /** Sealed by the vault. Null once the account is disconnected. */
    credentials: text(),
    loginExpiresAt: instant(),
    checkedAt: createdAt(),
    limitedUntil: instant(),
    pausedAt: instant(),
    defaults: jsonb().$type<AccountDefaults>().notNull().default({}),
    createdAt: createdAt(),
  },
  (account) => [uniqueIndex().on(account.projectId, account.did)],
)
export type AccountRow = typeof accounts.$inferSelect

export const accountReference = () =>
  text()
    .notNull()
    .references(() => accounts.id)

/** Kept here so that pages load nothing from another host. */
export const avatars = pgTable('avatars', {
  accountId: accountReference().primaryKey(),
  webpBase64: text().notNull(),
})
