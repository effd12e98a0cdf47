import { createClient } from '@/lib/client'

export const OWNER = { email: 'owner@example.com', password: 'tidings-on-time' }

/** Follows the setup link, as the person who started the server would. */
export async function createOwner(setupLink: string): Promise<void> {
  const { origin, searchParams } = new URL(setupLink)
  await createClient({ baseUrl: origin }).completeSetup({ token: searchParams.get('token') ?? '', ...OWNER })
}

interface SignInAnswer {
  /** The `Cookie` header of the signed-in browser, unless it was refused. */
  cookie?: string
  setCookie?: string
  refusal: string | null
}

/** Signs in through next-auth's own route, which only a Tidings with pages has. */
export async function signIn(url: string, credentials = OWNER): Promise<SignInAnswer> {
  const csrf = await fetch(`${url}/api/auth/csrf`)
  const response = await fetch(`${url}/api/auth/callback/credentials`, {
    method: 'POST',
    redirect: 'manual',
    headers: { cookie: csrf.headers.getSetCookie().map(nameAndValue).join('; ') },
    body: new URLSearchParams({ ...(await csrf.json()), ...credentials }),
  })
  const setCookie = response.headers.getSetCookie().find((cookie) => cookie.includes('tidings-login='))
  const refusal = new URL(response.headers.get('location') ?? '', url).searchParams.get('code')
  return { cookie: setCookie && nameAndValue(setCookie), setCookie, refusal }
}

function nameAndValue(setCookie: string): string {
  return setCookie.replace(/;.*/, '')
}
