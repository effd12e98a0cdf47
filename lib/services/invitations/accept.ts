import type { Context } from '@/lib/context'
import type { Joined, SignUpInput } from '@/lib/contract/members'
import { invalid, Problem } from '@/lib/contract/problems'
import type { User } from '@/lib/contract/users'
import type { Transaction } from '@/lib/db/database'
import { type InvitationRow, invitations } from '@/lib/db/schema/invitations'
import { members } from '@/lib/db/schema/projects'
import { createUser } from '../users/create'
import { hashPassword } from '../users/passwords'
import { previewInvitation } from './preview'
import { deadInvitation, opensWith } from './rows'

export function acceptInvitation(ctx: Context, { id, email }: User, token: string): Promise<Joined> {
  return ctx.db.transaction(async (tx) => join(tx, await spend(tx, token, email), { id, email }))
}

export async function signUpWithInvitation(
  ctx: Context,
  { token, email, password }: SignUpInput,
): Promise<Joined> {
  // Hashing is slow by design, so a caller with no invitation must not reach it.
  await previewInvitation(ctx, token)
  const passwordHash = await hashPassword(password)
  return ctx.db.transaction(async (tx) => {
    const invitation = await spend(tx, token, email)
    return join(tx, invitation, await createUser(tx, { email, passwordHash }))
  })
}

/** Any refusal after this rolls the transaction back, and leaves the invitation usable. */
async function spend(tx: Transaction, token: string, email: string): Promise<InvitationRow> {
  const [invitation] = await tx.delete(invitations).where(opensWith(token)).returning()
  if (!invitation) throw deadInvitation()
  if (invitation.email && invitation.email !== email) {
    throw invalid([{ path: 'email', message: `This invitation is for ${invitation.email}.` }])
  }
  return invitation
}

async function join(tx: Transaction, { projectId, role }: InvitationRow, user: User): Promise<Joined> {
  const [added] = await tx
    .insert(members)
    // A viewer can do nothing about a failure, so starts without alerts.
    .values({ projectId, userId: user.id, role, emailAlerts: role !== 'viewer' })
    .onConflictDoNothing()
    .returning({ role: members.role })
  if (!added)
    throw new Problem('conflict', 'You are already a member of this project. The link is still unused.')
  return { user, projectId, role }
}
