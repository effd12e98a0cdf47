import { sql } from 'drizzle-orm'
import { bigint, boolean, index, integer, jsonb, pgTable, primaryKey, text } from 'drizzle-orm/pg-core'
import type { Preparation } from '@/lib/bluesky/preparation'
import { type Attempt, type TargetError, targetStatuses } from '@/lib/contract/post'
import { accountReference } from './accounts'
import { instant } from './columns'
import { postReference } from './posts'

/** One post on one account. These rows are also the publisher's queue: see docs/guarantee.md. */
export const targets = pgTable(
  'targets',
  {
    id: text().primaryKey(),
    postId: postReference(),
    projectId: text().notNull(),
    accountId: accountReference(),
    /** The account's place in the request. */
    position: integer().notNull(),
    did: text().notNull(),
    /** A record key for each part, derived once, at creation. */
    recordKeys: jsonb().$type<[string, ...string[]]>().notNull(),
    status: text({ enum: targetStatuses }).notNull().default('pending'),
    cid: text(),
    publishedAt: instant(),
    deletedAt: instant(),
    error: jsonb().$type<TargetError>(),

    dueAt: instant().notNull(),
    /** No write is sent after this. */
    deadline: instant().notNull(),
    /** False for what a person asked to publish now. */
    pausable: boolean().notNull(),
    held: boolean().notNull().default(false),
    /** What preparation has found and uploaded so far. */
    preparation: jsonb().$type<Preparation>(),
    ready: boolean().notNull().default(false),

    /** Writes claimed. */
    attempts: integer().notNull().default(0),
    /** The numbers of the attempts whose write may have landed, or may still. */
    unresolved: integer().array().notNull().default([]),
    claimedAt: instant(),
    /** The failure that it will get once its unresolved writes are known not to have landed. */
    verdict: jsonb().$type<TargetError>(),
    /** Tries that went wrong, for the backoff. */
    setbacks: integer().notNull().default(0),
    nextAttemptAt: instant(),

    /** When a process should next take it up. While one has it, the end of that lease. */
    wakeAt: instant(),
    leasedBy: text(),
  },
  (target) => [
    index('targets_by_post').on(target.postId),
    index('targets_by_account').on(target.accountId, target.dueAt),
    index('targets_to_wake').on(target.wakeAt).where(sql`${target.wakeAt} is not null`),
    index('targets_in_trouble')
      .on(target.projectId)
      .where(sql`${target.status} = 'pending' and ${target.error} is not null`),
  ],
)
export type TargetRow = typeof targets.$inferSelect

/** No write of this target has landed unseen, and none still can. */
export const nothingUnresolved = sql`cardinality(${targets.unresolved}) = 0`

/** Replies' keys hold only 30 hashed bits, so each is reserved to rule out a clash. */
export const replyKeys = pgTable(
  'reply_keys',
  { did: text().notNull(), recordKey: text().notNull() },
  (key) => [primaryKey({ columns: [key.did, key.recordKey] })],
)

export const attempts = pgTable(
  'attempts',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedByDefaultAsIdentity(),
    targetId: text()
      .notNull()
      .references(() => targets.id),
    at: instant().notNull(),
    outcome: text().$type<Attempt['outcome']>().notNull(),
    message: text().notNull(),
  },
  (attempt) => [index().on(attempt.targetId)],
)
