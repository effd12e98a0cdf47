import {
  JoseKey,
  OAuthResponseError,
  type OAuthServerAgent,
  TokenRefreshError,
} from '@atproto/oauth-client-node'
import type { Context } from '@/lib/context'
import { MINUTE } from '@/lib/core/durations'
import type { AccountRow } from '@/lib/db/schema/accounts'
import { BlueskyError, classify } from '../errors'
import type { Login } from '../login'
import { type Renewal, renewLogin } from '../renew-login'
import { serverTextSchema } from '../xrpc'
import { causesOf, createOAuthClient, type OAuthCredentials } from './client'
import { oauthLasts } from './client-metadata'
import { fetchWithProof } from './dpop'

/** Preparation looks at an OAuth login again in the last minute, so this margin is enough. */
const FRESH_FOR = 2 * MINUTE

function credentialsOf(ctx: Context, account: AccountRow): OAuthCredentials {
  return JSON.parse(ctx.vault.open(account.credentials ?? ''))
}

async function serverOf(
  ctx: Context,
  { client, tokenSet, authMethod, dpopJwk }: OAuthCredentials,
): Promise<OAuthServerAgent> {
  const { serverFactory } = await createOAuthClient(ctx, client)
  return serverFactory.fromIssuer(tokenSet.iss, authMethod, await JoseKey.fromJWK(dpopJwk))
}

function hasEnded(error: unknown): boolean {
  if (error instanceof OAuthResponseError) return error.error === 'invalid_grant'
  // The account has moved to a PDS with another authorization server.
  return (
    error instanceof TokenRefreshError || (error instanceof TypeError && error.message === 'Issuer mismatch')
  )
}

/** A confidential client is its address. A PDS that finds nothing at an earlier PUBLIC_URL never will again. */
function hasMoved({ config }: Context, { client }: OAuthCredentials, error: unknown): boolean {
  const isUnknown = error instanceof OAuthResponseError && error.error === 'invalid_client_metadata'
  return isUnknown && oauthLasts(config.publicUrl) && client.client_uri !== config.publicUrl
}

async function refresh(ctx: Context, account: AccountRow): Promise<Renewal | null> {
  const credentials = credentialsOf(ctx, account)
  try {
    const tokenSet = await (await serverOf(ctx, credentials)).refresh(credentials.tokenSet)
    return { service: new URL(tokenSet.aud).origin, credentials: { ...credentials, tokenSet } }
  } catch (cause) {
    if (hasEnded(cause) || hasMoved(ctx, credentials, cause)) return null
    const limited = cause instanceof OAuthResponseError && cause.status === 429
    const failure = limited ? classify(cause.status, cause.headers, '') : { kind: 'unknown' as const }
    const reason = serverTextSchema.parse(causesOf(cause).findLast(({ message }) => message)?.message ?? '')
    throw new BlueskyError(failure, `The login could not be renewed. ${reason}`, { cause })
  }
}

export function oauthLogin(ctx: Context, opened: AccountRow): Login {
  let account = opened
  return {
    did: account.did,
    get service() {
      return account.service
    },
    fetch: (path, init) => fetchWithProof(ctx, credentialsOf(ctx, account), path, init),
    isFresh() {
      const { expires_at } = credentialsOf(ctx, account).tokenSet
      return !expires_at || Date.parse(expires_at) - Date.now() > FRESH_FOR
    },
    async renew() {
      account = await renewLogin(ctx, account, (current) => refresh(ctx, current))
    },
  }
}

/** Takes Tidings off the account's list of authorised apps, if its PDS can be reached. */
export async function revokeOAuthLogin(ctx: Context, account: AccountRow): Promise<void> {
  const credentials = credentialsOf(ctx, account)
  const { refresh_token, access_token } = credentials.tokenSet
  await serverOf(ctx, credentials).then(
    (server) => server.revoke(refresh_token ?? access_token),
    (err: unknown) => ctx.log.warn({ err, accountId: account.id }, 'could not revoke the login'),
  )
}
