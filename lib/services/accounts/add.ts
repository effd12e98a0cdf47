import { isValidDid } from '@atproto/syntax'
import { BlueskyError, isRefusal } from '@/lib/bluesky/errors'
import { resolveHandle, resolvePds } from '@/lib/bluesky/identity'
import { createSession, type PasswordSession } from '@/lib/bluesky/password-session'
import type { Context } from '@/lib/context'
import type { AddAccountInput } from '@/lib/contract/accounts'
import { invalid } from '@/lib/contract/problems'
import type { Actor } from '../actor'
import { type SavedAccount, saveAccount } from './save'

export async function addAccount(ctx: Context, actor: Actor, input: AddAccountInput): Promise<SavedAccount> {
  const { credentials, ...identity } = await logIn(ctx, input)
  return saveAccount(ctx, actor.projectId, {
    ...identity,
    loginKind: 'app_password',
    credentials: ctx.vault.seal(JSON.stringify(credentials)),
    loginExpiresAt: null,
  })
}

async function logIn(
  ctx: Context,
  { identifier, password, service }: AddAccountInput,
): Promise<PasswordSession> {
  const host = service ?? (await findHost(ctx, identifier))
  try {
    return await createSession(ctx, host, identifier, password)
  } catch (error) {
    if (service && error instanceof BlueskyError && error.failure.kind === 'unknown') {
      const message = `No PDS answers at ${new URL(service).host}. ${error.message}`
      throw invalid([{ path: 'service', message }], 'address_unreachable')
    }
    if (!isRefusal(error)) throw error
    throw invalid([{ path: 'password', message: explainRefusal(error, host) }], 'login_refused')
  }
}

async function findHost(ctx: Context, identifier: string): Promise<string> {
  // An email address leads to no server, so it is tried at the default one.
  if (identifier.includes('@')) return ctx.config.blueskyService
  const did = isValidDid(identifier) ? identifier : await resolveHandle(ctx, identifier)
  if (did) return resolvePds(ctx, did)
  const message = `No account has the handle ${identifier}. Write it in full, such as name.bsky.social.`
  throw invalid([{ path: 'identifier', message }], 'account_not_found')
}

function explainRefusal(error: Error, host: string): string {
  if (isRefusal(error, 'AuthenticationRequired')) {
    return 'Wrong handle or app password. Make one in Bluesky, under Settings, Privacy and security, App passwords.'
  }
  if (isRefusal(error, 'AuthFactorTokenRequired'))
    return "This is the account's main password. Use an app password."
  return `${new URL(host).host} refused the login. ${error.message}`
}
