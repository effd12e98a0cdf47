import type { Context } from '@/lib/context'
import { Problem } from '@/lib/contract/problems'
import type { WebRuntime } from '@/lib/contract/web-runtime'
import { findSignedIn, signIn, signOut } from '@/lib/services/users/logins'
import { cookieSettings } from './cookie-login'

export function createWebRuntime(ctx: Context): WebRuntime {
  return {
    publicUrl: ctx.config.publicUrl,
    ...cookieSettings(ctx),
    async signIn(credentials) {
      try {
        const loginId = await signIn(ctx, credentials)
        return loginId ? { loginId } : { refused: 'invalid_credentials' }
      } catch (error) {
        if (error instanceof Problem && error.code === 'rate_limited') return { refused: 'rate_limited' }
        throw error
      }
    },
    signOut: (loginId) => signOut(ctx, loginId),
    isSignedIn: async (loginId) => (await findSignedIn(ctx, loginId)) !== null,
  }
}
