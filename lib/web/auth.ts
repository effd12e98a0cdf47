import NextAuth, { AuthError, CredentialsSignin, type NextAuthConfig } from 'next-auth'
import Credentials from 'next-auth/providers/credentials'
import { LOGIN_LIFETIME_SECONDS, type WebRuntime } from '@/lib/contract/web-runtime'

/** A wrong password and a cookie that has gone stale are everyday events, not faults to log. */
const EVERYDAY_ERRORS = ['CredentialsSignin', 'JWTSessionError']

function configure(server: WebRuntime): NextAuthConfig {
  const passwordProvider = Credentials({
    credentials: { email: {}, password: {} },
    async authorize({ email, password }, request) {
      const result = await server.signIn({
        email: String(email),
        password: String(password),
        userAgent: request.headers.get('User-Agent') ?? '',
      })
      if ('refused' in result) throw Object.assign(new CredentialsSignin(), { code: result.refused })
      return { id: result.loginId }
    },
  })

  return {
    providers: [passwordProvider],
    secret: server.cookieSecret,
    // The host goes into no email and no stored link, so the browser may use any name for this server.
    trustHost: true,
    useSecureCookies: server.secureCookies,
    cookies: { sessionToken: { name: server.cookieName } },
    session: { strategy: 'jwt', maxAge: LOGIN_LIFETIME_SECONDS },
    pages: { signIn: '/sign-in', error: '/sign-in' },
    callbacks: {
      async jwt({ token, user }) {
        if (user) return { loginId: user.id }
        return (await server.isSignedIn(String(token.loginId))) ? token : null
      },
    },
    events: {
      async signOut(message) {
        if ('token' in message && message.token) await server.signOut(String(message.token.loginId))
      },
    },
    logger: {
      error(error) {
        if (!(error instanceof AuthError && EVERYDAY_ERRORS.includes(error.type))) console.error(error)
      },
    },
  }
}

// Read on each request, since there is no server while Next builds.
export const { handlers, auth } = NextAuth(() =>
  configure((globalThis as typeof globalThis & { tidings: WebRuntime }).tidings),
)
