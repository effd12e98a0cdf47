import type { memberOperations } from '@/lib/contract/members'
import { acceptInvitation, signUpWithInvitation } from '@/lib/services/invitations/accept'
import { createInvitation } from '@/lib/services/invitations/create'
import { listInvitations } from '@/lib/services/invitations/list'
import { previewInvitation } from '@/lib/services/invitations/preview'
import { revokeInvitation } from '@/lib/services/invitations/revoke'
import { changeRole } from '@/lib/services/members/change-role'
import { listMembers } from '@/lib/services/members/list'
import { removeMember } from '@/lib/services/members/remove'
import { setEmailAlerts } from '@/lib/services/members/set-alerts'
import type { Handlers } from '../handler'

export const memberHandlers: Handlers<typeof memberOperations> = {
  listMembers: (ctx, { actor, input }) => listMembers(ctx, actor, input),
  changeRole: async (ctx, { actor, input }) => ({ member: await changeRole(ctx, actor, input) }),
  removeMember: async (ctx, { actor, input }) => {
    await removeMember(ctx, { projectId: actor.projectId, userId: input.userId })
    return {}
  },
  updateMembership: async (ctx, { user, input }) => ({
    member: await setEmailAlerts(ctx, { projectId: input.projectId, userId: user.id }, input.emailAlerts),
  }),
  leaveProject: async (ctx, { user, input }) => {
    await removeMember(ctx, { projectId: input.projectId, userId: user.id })
    return {}
  },
  createInvitation: (ctx, { actor, input }) => createInvitation(ctx, actor, input),
  listInvitations: (ctx, { actor, input }) => listInvitations(ctx, actor, input),
  revokeInvitation: async (ctx, { actor, input }) => {
    await revokeInvitation(ctx, actor, input.invitationId)
    return {}
  },
  previewInvitation: async (ctx, { input }) => ({ invitation: await previewInvitation(ctx, input.token) }),
  acceptInvitation: (ctx, { user, input }) => acceptInvitation(ctx, user, input.token),
  signUpWithInvitation: (ctx, { input }) => signUpWithInvitation(ctx, input),
}
