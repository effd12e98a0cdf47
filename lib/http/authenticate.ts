import type { Context } from '@/lib/context'
import { idSchema } from '@/lib/contract/fields'
import { accessLevels, type Operation } from '@/lib/contract/operation'
import { parseInput } from '@/lib/contract/parse-input'
import { Problem } from '@/lib/contract/problems'
import { PROJECT_HEADER } from '@/lib/contract/web-runtime'
import type { Actor, SignedInUser } from '@/lib/services/actor'
import { findKeyActor } from '@/lib/services/keys/find-actor'
import { actorFor } from '@/lib/services/users/session'
import { assertSameSite, findCookieUser } from './cookie-login'

const lacking = {
  read: '',
  write: 'This call changes something, and you or your key may only read.',
  manage: "This call needs one of the project's owners, or a key that is not read-only.",
  own: "This call needs one of the project's owners, signed in. No API key can make it.",
}

export function bearerTokenOf(request: Request): string | undefined {
  return /^Bearer +(\S+)$/i.exec(request.headers.get('Authorization') ?? '')?.[1]
}

export async function authenticateKey(ctx: Context, request: Request): Promise<Actor> {
  const secret = bearerTokenOf(request)
  const actor = secret && (await findKeyActor(ctx, secret))
  if (actor) return actor
  const detail = secret
    ? 'This API key is not known, or was revoked.'
    : 'Sign in, or send the header `Authorization: Bearer <API key>`.'
  throw new Problem('unauthenticated', detail)
}

/** Finds who is calling, by key or by cookie, and checks that they may. */
export async function authorise(
  ctx: Context,
  request: Request,
  needed: Operation['access'],
): Promise<{ actor?: Actor; user?: SignedInUser }> {
  const hasKey = bearerTokenOf(request) !== undefined
  if (!hasKey) assertSameSite(ctx, request)
  if (needed === 'public') return {}

  const user = hasKey ? null : await findCookieUser(ctx, request)
  if (user && needed === 'user') return { user }
  const actor = user
    ? await actorFor(ctx, user, chosenProjectOf(request))
    : await authenticateKey(ctx, request)
  if (needed === 'user')
    throw new Problem('forbidden', 'This call is for a signed-in person. No API key can make it.')
  if (accessLevels.indexOf(actor.access) < accessLevels.indexOf(needed))
    throw new Problem('forbidden', lacking[needed])
  return { actor }
}

function chosenProjectOf(request: Request): string | undefined {
  const projectId = request.headers.get(PROJECT_HEADER) ?? new URL(request.url).searchParams.get('projectId')
  return projectId === null ? undefined : parseInput(idSchema, projectId)
}
