import { parse } from 'hono/utils/cookie'
import { decode } from 'next-auth/jwt'
import type { Context } from '@/lib/context'
import { Problem } from '@/lib/contract/problems'
import type { WebRuntime } from '@/lib/contract/web-runtime'
import type { SignedInUser } from '@/lib/services/actor'
import { findSignedIn } from '@/lib/services/users/logins'

export function cookieSettings(
  ctx: Context,
): Pick<WebRuntime, 'cookieName' | 'cookieSecret' | 'secureCookies'> {
  const secureCookies = ctx.config.publicUrl.startsWith('https:')
  return {
    secureCookies,
    cookieName: secureCookies ? '__Host-tidings-login' : 'tidings-login',
    cookieSecret: ctx.vault.derive('login cookie'),
  }
}

export async function findCookieUser(ctx: Context, request: Request): Promise<SignedInUser | null> {
  const { cookieName, cookieSecret } = cookieSettings(ctx)
  const token = parse(request.headers.get('Cookie') ?? '', cookieName)[cookieName]
  const claims = await decode({ token, secret: cookieSecret, salt: cookieName }).catch(() => null)
  return typeof claims?.loginId === 'string' ? findSignedIn(ctx, claims.loginId) : null
}

/**
 * A browser says where each request comes from: in `Sec-Fetch-Site` or, over plain HTTP, in `Origin`.
 * A request with neither is not from a browser, so no other site can have caused it.
 */
export function assertSameSite(ctx: Context, { method, headers }: Request): void {
  if (method === 'GET' || method === 'HEAD') return
  const site = headers.get('Sec-Fetch-Site')
  const origin = headers.get('Origin')
  const isOurs = site
    ? site === 'same-origin' || site === 'none'
    : !origin ||
      origin === new URL(ctx.config.publicUrl).origin ||
      URL.parse(origin)?.host === headers.get('Host')
  if (!isOurs)
    throw new Problem(
      'cross_site_request',
      'Another site may not call Tidings with your login. Use an API key.',
    )
}
