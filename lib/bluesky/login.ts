import type { Context } from '@/lib/context'
import type { AccountRow } from '@/lib/db/schema/accounts'
import { BlueskyError } from './errors'
import { passwordLogin } from './password-login'
import { type Endpoint, type XrpcCall, xrpc } from './xrpc'

/** An account's PDS, with its credentials. A login that has ended throws `login_ended`, after `endLogin`. */
export interface Login extends Endpoint {
  did: string
  service: string
  /** Whether the access token is good for some minutes more. */
  isFresh(): boolean
  /** Gets new tokens, unless another process just has. Sets the account's `checkedAt`. */
  renew(): Promise<void>
}

export async function openLogin(ctx: Context, account: AccountRow): Promise<Login> {
  if (account.status !== 'connected') throw new BlueskyError({ kind: 'login_ended' }, 'The login has ended.')
  if (account.loginKind === 'app_password') return passwordLogin(ctx, account)
  // The OAuth library is large, and many servers never need it.
  const { oauthLogin } = await import('./oauth/login')
  return oauthLogin(ctx, account)
}

/** A call that is sent again if its token had expired. Its body must not be a stream. */
export async function callAs<Answer>(login: Login, method: string, call: XrpcCall<Answer>): Promise<Answer> {
  return withRenewal(login, () => xrpc(login, method, call))
}

export async function withRenewal<Result>(login: Login, send: () => Promise<Result>): Promise<Result> {
  try {
    return await send()
  } catch (error) {
    if (!(error instanceof BlueskyError && error.failure.kind === 'token_expired')) throw error
    await login.renew()
    return send()
  }
}
