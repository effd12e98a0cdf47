import type { userOperations } from '@/lib/contract/users'
import { listLogins, revokeLogin } from '@/lib/services/users/logins'
import { completePasswordReset } from '@/lib/services/users/reset-password'
import { getSession } from '@/lib/services/users/session'
import { changePassword } from '@/lib/services/users/set-password'
import { completeSetup, needsSetup } from '@/lib/services/users/setup'
import type { Handlers } from '../handler'

export const userHandlers: Handlers<typeof userOperations> = {
  getSetup: async (ctx) => ({ needed: await needsSetup(ctx) }),
  completeSetup: async (ctx, { input }) => ({ user: await completeSetup(ctx, input) }),
  completePasswordReset: async (ctx, { input }) => ({
    user: await completePasswordReset(ctx, input.token, input.password),
  }),
  getSession: (ctx, { user }) => getSession(ctx, user),
  async changePassword(ctx, { user, input }) {
    await changePassword(ctx, user, input)
    return {}
  },
  listLogins: async (ctx, { user }) => ({ logins: await listLogins(ctx, user) }),
  async revokeLogin(ctx, { user, input }) {
    await revokeLogin(ctx, user, input.loginId)
    return {}
  },
}
