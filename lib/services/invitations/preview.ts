import { eq } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import type { InvitationPreview } from '@/lib/contract/members'
import { invitations } from '@/lib/db/schema/invitations'
import { projects } from '@/lib/db/schema/projects'
import { users } from '@/lib/db/schema/users'
import { deadInvitation, opensWith } from './rows'

export async function previewInvitation(ctx: Context, token: string): Promise<InvitationPreview> {
  const { role, email, expiresAt } = invitations
  const [row] = await ctx.db
    .select({ role, email, expiresAt, projectName: projects.name, invitedBy: users.email })
    .from(invitations)
    .innerJoin(projects, eq(projects.id, invitations.projectId))
    .innerJoin(users, eq(users.id, invitations.invitedBy))
    .where(opensWith(token))
  if (!row) throw deadInvitation()
  return { ...row, expiresAt: row.expiresAt.toISOString() }
}
