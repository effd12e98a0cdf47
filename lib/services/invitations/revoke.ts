import { and, eq } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import { notFound } from '@/lib/contract/problems'
import { invitations } from '@/lib/db/schema/invitations'
import type { Actor } from '../actor'

export async function revokeInvitation(ctx: Context, actor: Actor, invitationId: string): Promise<void> {
  const [revoked] = await ctx.db
    .delete(invitations)
    .where(and(eq(invitations.projectId, actor.projectId), eq(invitations.id, invitationId)))
    .returning({ id: invitations.id })
  if (!revoked) throw notFound('invitation', invitationId)
}
