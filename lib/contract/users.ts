import { z } from 'zod'
import { emptySchema } from './fields'
import type { OperationTable } from './operation'
import { projectSchema, roles } from './projects'

export const emailSchema = z.string().trim().toLowerCase().max(254).pipe(z.email('Enter an email address.'))
export const passwordSchema = z.string().min(8, 'Use at least 8 characters.').max(256)
export const tokenSchema = z.string().min(1).max(200)

export const userSchema = z.object({ id: z.string(), email: z.string() }).meta({ id: 'User' })
export type User = z.infer<typeof userSchema>

const sessionSchema = z.object({
  user: userSchema,
  projects: z.array(projectSchema.extend({ role: z.enum(roles) })),
  oauthLasts: z.boolean().describe('False where an OAuth login would end after two weeks.'),
})
export type Session = z.infer<typeof sessionSchema>

const loginSchema = z
  .object({
    id: z.string(),
    userAgent: z.string(),
    current: z.boolean(),
    createdAt: z.string(),
    expiresAt: z.string(),
  })
  .meta({ id: 'Login' })
export type UserLogin = z.infer<typeof loginSchema>

const setupSchema = z.strictObject({ token: tokenSchema, email: emailSchema, password: passwordSchema })
export type SetupInput = z.output<typeof setupSchema>

const changePasswordSchema = z.strictObject({
  currentPassword: z.string().max(256),
  password: passwordSchema,
})
export type ChangePasswordInput = z.output<typeof changePasswordSchema>

export const userOperations = {
  getSetup: {
    method: 'GET',
    path: '/setup',
    summary: 'Tell whether the server still needs its owner',
    access: 'public',
    response: z.object({ needed: z.boolean() }),
  },
  completeSetup: {
    method: 'POST',
    path: '/setup',
    summary: "Make the owner's login with the token of the setup link",
    access: 'public',
    body: setupSchema,
    response: z.object({ user: userSchema }),
    statuses: [201],
  },
  completePasswordReset: {
    method: 'POST',
    path: '/password-reset',
    summary: 'Set a password with the token of a reset link',
    access: 'public',
    body: z.strictObject({ token: tokenSchema, password: passwordSchema }),
    response: z.object({ user: userSchema }),
  },
  getSession: {
    method: 'GET',
    path: '/session',
    summary: 'Get the signed-in user and their projects',
    access: 'user',
    response: sessionSchema,
  },
  changePassword: {
    method: 'POST',
    path: '/session/password',
    summary: 'Change the password, ending all other logins',
    access: 'user',
    body: changePasswordSchema,
    response: emptySchema,
  },
  listLogins: {
    method: 'GET',
    path: '/logins',
    summary: 'List the browsers that are signed in',
    access: 'user',
    response: z.object({ logins: z.array(loginSchema) }),
  },
  revokeLogin: {
    method: 'DELETE',
    path: '/logins/:loginId',
    summary: 'Sign a browser out',
    access: 'user',
    response: emptySchema,
    repeatable: true,
  },
} as const satisfies OperationTable
