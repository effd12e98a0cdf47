import { and, eq, not } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import { type CreateInvitationInput, INVITATION_DAYS, type Invitation } from '@/lib/contract/members'
import { invalid } from '@/lib/contract/problems'
import { DAY, fromNow } from '@/lib/core/durations'
import { newId } from '@/lib/core/ids'
import { invitations } from '@/lib/db/schema/invitations'
import { members } from '@/lib/db/schema/projects'
import { users } from '@/lib/db/schema/users'
import { hashToken, newToken } from '@/lib/tokens'
import type { Actor } from '../actor'
import { selectMembers } from '../members/rows'
import { isOpen, toInvitation } from './rows'

export async function createInvitation(
  ctx: Context,
  { projectId, author }: Actor,
  { role, email }: CreateInvitationInput,
): Promise<{ invitation: Invitation; url: string }> {
  if (email) {
    const [member] = await selectMembers(
      ctx.db,
      and(eq(members.projectId, projectId), eq(users.email, email)),
      1,
    )
    if (member)
      throw invalid(
        [{ path: 'email', message: 'That is already a member. Change their role instead.' }],
        'conflict',
      )
  }
  await ctx.db.delete(invitations).where(and(eq(invitations.projectId, projectId), not(isOpen())))

  const token = newToken()
  const row = {
    id: newId('inv'),
    projectId,
    tokenHash: hashToken(token),
    role,
    email: email ?? null,
    invitedBy: author.id,
    expiresAt: fromNow(INVITATION_DAYS * DAY),
    createdAt: new Date(),
  }
  await ctx.db.insert(invitations).values(row)
  return { invitation: toInvitation(row), url: `${ctx.config.publicUrl}/invite?token=${token}` }
}
