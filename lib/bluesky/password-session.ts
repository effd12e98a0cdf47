import { isValidHandle } from '@atproto/syntax'
import { z } from 'zod'
import type { Context } from '@/lib/context'
import { didSchema, pdsOfDocumentSchema } from './identity'
import { endpointAt, xrpc } from './xrpc'

/** What the vault holds for an account that was connected with a password. */
export interface PasswordCredentials {
  accessJwt: string
  refreshJwt: string
  /** Kept to log in again if the tokens are lost. Never the account's main password. */
  appPassword?: string
}

export interface PasswordSession {
  did: string
  handle: string
  service: string
  credentials: PasswordCredentials
}

const FULL_ACCESS_SCOPE = 'com.atproto.access'

const sessionSchema = z.object({
  did: didSchema,
  handle: z.string().refine(isValidHandle),
  accessJwt: z.string(),
  refreshJwt: z.string(),
  didDoc: pdsOfDocumentSchema.optional(),
})

export async function createSession(
  ctx: Context,
  service: string,
  identifier: string,
  password: string,
): Promise<PasswordSession> {
  const session = await xrpc(endpointAt(ctx, service), 'com.atproto.server.createSession', {
    json: { identifier, password },
    answer: sessionSchema,
  })
  const isMainPassword = claimsOf(session.accessJwt).scope === FULL_ACCESS_SCOPE
  return toSession(session, service, isMainPassword ? undefined : password)
}

export async function refreshSession(
  ctx: Context,
  service: string,
  { refreshJwt, appPassword }: PasswordCredentials,
): Promise<PasswordSession> {
  const session = await xrpc(
    endpointAt(ctx, service, { token: refreshJwt }),
    'com.atproto.server.refreshSession',
    {
      method: 'POST',
      answer: sessionSchema,
    },
  )
  return toSession(session, service, appPassword)
}

/** Bluesky's own accounts sign in at one host and live on another, which the session names. */
function toSession(
  { did, handle, accessJwt, refreshJwt, didDoc }: z.output<typeof sessionSchema>,
  service: string,
  appPassword: string | undefined,
): PasswordSession {
  return {
    did,
    handle,
    service: didDoc ?? new URL(service).origin,
    credentials: { accessJwt, refreshJwt, appPassword },
  }
}

/** The PDS checks its own tokens, so we only read them. The protocol lets a token be opaque. */
export function claimsOf(token: string): { exp?: number; scope?: string } {
  try {
    return { ...JSON.parse(Buffer.from(token.split('.')[1] ?? '', 'base64url').toString()) }
  } catch {
    return {}
  }
}
