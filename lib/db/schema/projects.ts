import { boolean, index, integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core'
import { roles } from '@/lib/contract/projects'
import { createdAt, instant } from './columns'
import { userReference } from './users'

export const projects = pgTable('projects', {
  id: text().primaryKey(),
  name: text().notNull(),
  maxDelaySeconds: integer()
    .notNull()
    .default(6 * 60 * 60),
  pausedAt: instant(),
  createdAt: createdAt(),
})
export type ProjectRow = typeof projects.$inferSelect

export const projectReference = () =>
  text()
    .notNull()
    .references(() => projects.id)

export const members = pgTable(
  'members',
  {
    projectId: projectReference(),
    userId: userReference().notNull(),
    role: text({ enum: roles }).notNull(),
    emailAlerts: boolean().notNull().default(true),
    createdAt: createdAt(),
  },
  (member) => [primaryKey({ columns: [member.userId, member.projectId] }), index().on(member.projectId)],
)

export const apiKeys = pgTable(
  'api_keys',
  {
    id: text().primaryKey(),
    projectId: projectReference(),
    name: text().notNull(),
    hash: text().notNull().unique(),
    hint: text().notNull(),
    readOnly: boolean().notNull(),
    createdAt: createdAt(),
    lastUsedAt: instant(),
  },
  (key) => [index().on(key.projectId)],
)
export type ApiKeyRow = typeof apiKeys.$inferSelect
