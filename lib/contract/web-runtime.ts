/** A cookie call picks its project with this header or, in a link, with the `projectId` query parameter. */
export const PROJECT_HEADER = 'Tidings-Project'

export const LOGIN_LIFETIME_SECONDS = 30 * 24 * 60 * 60

type SignInResult = { loginId: string } | { refused: 'invalid_credentials' | 'rate_limited' }

/** What the server process lends to Next, as `globalThis.tidings`. Pages need nothing else of it. */
export interface WebRuntime {
  publicUrl: string
  /** next-auth's `secret`. Its token holds `loginId`, which the API checks on every call. */
  cookieSecret: string
  cookieName: string
  secureCookies: boolean
  signIn(credentials: { email: string; password: string; userAgent: string }): Promise<SignInResult>
  signOut(loginId: string): Promise<void>
  isSignedIn(loginId: string): Promise<boolean>
}
