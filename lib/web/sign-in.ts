import { getProviders, signIn, signOut } from 'next-auth/react'

const refusals: Record<string, string> = {
  invalid_credentials: 'That email and password do not match. Check both and try again.',
  rate_limited: 'There have been too many attempts. Wait a few minutes and try again.',
}

export async function signInWithPassword(email: string, password: string): Promise<void> {
  // With the server down, next-auth would leave the page, and what was typed with it.
  if (!(await getProviders())) throw new Error('Tidings cannot be reached. Try again in a moment.')
  const { ok, error, code = '' } = await signIn('credentials', { email, password, redirect: false })
  if (!ok || error) throw new Error(refusals[code] ?? 'Signing in failed. Try again.')
}

export async function signOutOfTidings(): Promise<void> {
  // next-auth would redirect to its own idea of the host, which need not be the browser's.
  await signOut({ redirect: false })
  location.assign('/sign-in')
}
