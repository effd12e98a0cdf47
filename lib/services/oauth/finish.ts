import { and, eq, gt } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import { Problem } from '@/lib/contract/problems'
import { DAY, fromNow } from '@/lib/core/durations'
import { oauthStates } from '@/lib/db/schema/oauth'
import { saveAccount } from '../accounts/save'

const PUBLIC_LOGIN_LIFETIME = 14 * DAY
const CONFIDENTIAL_LOGIN_LIFETIME = 730 * DAY

type OAuthState = typeof oauthStates.$inferSelect

async function takeState(ctx: Context, state: string): Promise<OAuthState> {
  const [taken] = /^[\w-]{1,200}$/.test(state)
    ? await ctx.db
        .delete(oauthStates)
        .where(and(eq(oauthStates.state, state), gt(oauthStates.expiresAt, new Date())))
        .returning()
    : []
  if (taken) return taken
  throw new Problem(
    'malformed_request',
    'This sign-in has expired or was already used. Connect the account again.',
  )
}

async function connect(
  ctx: Context,
  { state, secrets, projectId }: OAuthState,
  params: URLSearchParams,
): Promise<string> {
  if (params.get('error') === 'access_denied') {
    throw new Problem('login_refused', 'Access was not granted, so no account was connected.')
  }
  const { finishSignIn } = await import('@/lib/bluesky/oauth/sign-in')
  const { credentials, ...identity } = await finishSignIn(
    ctx,
    { state, secrets: ctx.vault.open(secrets) },
    params,
  )
  const lifetime =
    credentials.authMethod.method === 'none' ? PUBLIC_LOGIN_LIFETIME : CONFIDENTIAL_LOGIN_LIFETIME
  const { account } = await saveAccount(ctx, projectId, {
    ...identity,
    loginKind: 'oauth',
    credentials: ctx.vault.seal(JSON.stringify(credentials)),
    loginExpiresAt: fromNow(lifetime),
  })
  return account.id
}

/** Gives the address to send the browser to, with the outcome in its query. Throws if the state is no good. */
export async function finishConnecting(ctx: Context, params: URLSearchParams): Promise<string> {
  const state = await takeState(ctx, params.get('state') ?? '')
  const url = new URL(state.returnUrl)
  try {
    url.searchParams.set('connected', await connect(ctx, state, params))
  } catch (error) {
    if (!(error instanceof Problem)) throw error
    url.searchParams.set('error', error.code)
    url.searchParams.set('message', error.message)
  }
  return url.href
}
