import { z } from 'zod'
import { emptySchema, nextCursorSchema, pageQuery } from './fields'
import type { OperationTable } from './operation'
import { roles } from './projects'
import { emailSchema, passwordSchema, tokenSchema, userSchema } from './users'

export const INVITATION_DAYS = 7

const roleSchema = z.enum(roles)

const memberSchema = z
  .object({
    userId: z.string(),
    email: z.string(),
    role: roleSchema,
    emailAlerts: z.boolean(),
    createdAt: z.string(),
  })
  .meta({ id: 'Member' })
export type Member = z.infer<typeof memberSchema>

const invitationSchema = z
  .object({
    id: z.string(),
    role: roleSchema,
    email: z.string().nullable().describe('The only address that may accept it. Null: any.'),
    expiresAt: z.string(),
    createdAt: z.string(),
  })
  .meta({ id: 'Invitation' })
export type Invitation = z.infer<typeof invitationSchema>

const previewSchema = invitationSchema
  .pick({ role: true, email: true, expiresAt: true })
  .extend({ projectName: z.string(), invitedBy: z.string() })
export type InvitationPreview = z.infer<typeof previewSchema>

const createInvitationSchema = z.strictObject({
  role: roleSchema,
  email: emailSchema.optional().describe('Lets only this address accept it.'),
})
export type CreateInvitationInput = z.output<typeof createInvitationSchema>

const signUpSchema = z.strictObject({ token: tokenSchema, email: emailSchema, password: passwordSchema })
export type SignUpInput = z.output<typeof signUpSchema>

const joinedSchema = z.object({ user: userSchema, projectId: z.string(), role: roleSchema })
export type Joined = z.infer<typeof joinedSchema>

const byToken = z.strictObject({ token: tokenSchema })
const oneMember = z.object({ member: memberSchema })

export const memberOperations = {
  listMembers: {
    method: 'GET',
    path: '/members',
    summary: 'List members',
    access: 'read',
    query: z.strictObject(pageQuery),
    response: z.object({
      members: z.array(memberSchema),
      nextCursor: nextCursorSchema,
      canSendEmail: z.boolean().describe('Whether the server is set up to send alerts.'),
    }),
  },
  changeRole: {
    method: 'PATCH',
    path: '/members/:userId',
    summary: "Change a member's role",
    access: 'own',
    body: z.strictObject({ role: roleSchema }),
    response: oneMember,
    repeatable: true,
  },
  removeMember: {
    method: 'DELETE',
    path: '/members/:userId',
    summary: 'Remove a member',
    access: 'own',
    response: emptySchema,
  },
  updateMembership: {
    method: 'PATCH',
    path: '/memberships/:projectId',
    summary: 'Turn your own email alerts for a project off or on',
    access: 'user',
    body: z.strictObject({ emailAlerts: z.boolean() }),
    response: oneMember,
    repeatable: true,
  },
  leaveProject: {
    method: 'DELETE',
    path: '/memberships/:projectId',
    summary: 'Leave a project',
    access: 'user',
    response: emptySchema,
  },
  createInvitation: {
    method: 'POST',
    path: '/invitations',
    summary: 'Make an invitation link. It is shown once, and works once',
    access: 'own',
    body: createInvitationSchema,
    response: z.object({ invitation: invitationSchema, url: z.string() }),
    statuses: [201],
  },
  listInvitations: {
    method: 'GET',
    path: '/invitations',
    summary: 'List open invitations',
    access: 'own',
    query: z.strictObject(pageQuery),
    response: z.object({ invitations: z.array(invitationSchema), nextCursor: nextCursorSchema }),
  },
  revokeInvitation: {
    method: 'DELETE',
    path: '/invitations/:invitationId',
    summary: 'Revoke an invitation',
    access: 'own',
    response: emptySchema,
  },
  previewInvitation: {
    method: 'POST',
    path: '/invitations/preview',
    summary: 'Tell what an invitation is for, without using it',
    access: 'public',
    body: byToken,
    response: z.object({ invitation: previewSchema }),
    repeatable: true,
  },
  acceptInvitation: {
    method: 'POST',
    path: '/invitations/accept',
    summary: 'Accept an invitation as the signed-in user',
    access: 'user',
    body: byToken,
    response: joinedSchema,
  },
  signUpWithInvitation: {
    method: 'POST',
    path: '/invitations/sign-up',
    summary: 'Accept an invitation as a new user',
    access: 'public',
    body: signUpSchema,
    response: joinedSchema,
    statuses: [201],
  },
} as const satisfies OperationTable
