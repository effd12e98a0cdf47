import type { NodeSavedSession, NodeSavedState, OAuthClientMetadataInput } from '@atproto/oauth-client-node'
import type { Context } from '@/lib/context'
import { Problem } from '@/lib/contract/problems'
import { causesOf, createOAuthClient, type OAuthCredentials, storeIn } from './client'

interface BegunSignIn {
  authorizeUrl: string
  state: string
  /** What `finishSignIn` needs, which nobody else may see. */
  secrets: string
}

interface FinishedSignIn {
  did: string
  handle: string
  service: string
  credentials: OAuthCredentials
}

function signInProblem(error: unknown): Problem {
  const causes = causesOf(error)
  const reason = causes.at(-1)?.message
  return (
    causes.find((cause) => cause instanceof Problem) ??
    new Problem(
      'login_refused',
      `Bluesky refused the sign-in (${reason}). Try again, or use an app password.`,
      { cause: error },
    )
  )
}

function onlyEntry<Value>(values: Map<string, Value>): [string, Value] {
  const [entry] = values
  if (!entry) throw new Error('The OAuth library stored nothing.')
  return entry
}

export async function beginSignIn(
  ctx: Context,
  client: OAuthClientMetadataInput,
  did: string,
): Promise<BegunSignIn> {
  const states = new Map<string, NodeSavedState>()
  const oauth = await createOAuthClient(ctx, client, { stateStore: storeIn(states) })
  const url = await oauth.authorize(did).catch((error: unknown) => {
    throw signInProblem(error)
  })
  const [state, saved] = onlyEntry(states)
  return { authorizeUrl: url.href, state, secrets: JSON.stringify({ client, saved }) }
}

export async function finishSignIn(
  ctx: Context,
  { state, secrets }: Omit<BegunSignIn, 'authorizeUrl'>,
  params: URLSearchParams,
): Promise<FinishedSignIn> {
  const { client, saved }: { client: OAuthClientMetadataInput; saved: NodeSavedState } = JSON.parse(secrets)
  const sessions = new Map<string, NodeSavedSession>()
  const oauth = await createOAuthClient(ctx, client, {
    stateStore: storeIn(new Map([[state, saved]])),
    sessionStore: storeIn(sessions),
  })
  try {
    await oauth.callback(params)
    const [did, session] = onlyEntry(sessions)
    const { handle } = await oauth.identityResolver.resolve(did)
    return { did, handle, service: new URL(session.tokenSet.aud).origin, credentials: { ...session, client } }
  } catch (error) {
    throw signInProblem(error)
  }
}
