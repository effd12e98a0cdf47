import type { Context } from '@/lib/context'
import { MINUTE, SECOND } from '@/lib/core/durations'
import type { AccountRow } from '@/lib/db/schema/accounts'
import { BlueskyError, isRefusal } from './errors'
import { resolvePds } from './identity'
import type { Login } from './login'
import {
  claimsOf,
  createSession,
  type PasswordCredentials,
  type PasswordSession,
  refreshSession,
} from './password-session'
import { renewLogin } from './renew-login'
import { endpointAt } from './xrpc'

const FRESH_FOR = 15 * MINUTE

export function passwordLogin(ctx: Context, opened: AccountRow): Login {
  let account = opened
  return {
    did: account.did,
    get service() {
      return account.service
    },
    fetch: (path, init) =>
      endpointAt(ctx, account.service, { token: credentialsOf(ctx, account).accessJwt }).fetch(path, init),
    isFresh() {
      const { exp = Number.POSITIVE_INFINITY } = claimsOf(credentialsOf(ctx, account).accessJwt)
      return exp * SECOND - Date.now() > FRESH_FOR
    },
    async renew() {
      account = await renewLogin(ctx, account, (current) => newSession(ctx, current))
    },
  }
}

function credentialsOf(ctx: Context, account: AccountRow): PasswordCredentials {
  return JSON.parse(ctx.vault.open(account.credentials ?? ''))
}

/** Null when Bluesky takes neither the refresh token nor the password. */
async function newSession(ctx: Context, account: AccountRow): Promise<PasswordSession | null> {
  const credentials = credentialsOf(ctx, account)
  const refreshed = await refreshSession(ctx, account.service, credentials).catch(nullIfTurnedAway)
  if (refreshed || !credentials.appPassword) return refreshed
  // The account may have moved to another PDS.
  const service = await resolvePds(ctx, account.did)
  return createSession(ctx, service, account.did, credentials.appPassword).catch(nullIfTurnedAway)
}

function nullIfTurnedAway(error: unknown): null {
  if (error instanceof BlueskyError && error.failure.kind === 'token_expired') return null
  if (isRefusal(error)) return null
  throw error
}
