import { index, pgTable, text } from 'drizzle-orm/pg-core'
import { roles } from '@/lib/contract/projects'
import { createdAt, instant } from './columns'
import { projectReference } from './projects'
import { userReference } from './users'

/** Accepting one deletes it, which is what makes it work once. */
export const invitations = pgTable(
  'invitations',
  {
    id: text().primaryKey(),
    projectId: projectReference(),
    tokenHash: text().notNull().unique(),
    role: text({ enum: roles }).notNull(),
    email: text(),
    invitedBy: userReference().notNull(),
    expiresAt: instant().notNull(),
    createdAt: createdAt(),
  },
  (invitation) => [index().on(invitation.projectId, invitation.id)],
)
export type InvitationRow = typeof invitations.$inferSelect
