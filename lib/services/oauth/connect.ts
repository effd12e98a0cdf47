import { isValidDid } from '@atproto/syntax'
import { lt } from 'drizzle-orm'
import { resolveHandle } from '@/lib/bluesky/identity'
import { clientMetadata } from '@/lib/bluesky/oauth/client-metadata'
import type { Context } from '@/lib/context'
import { invalid } from '@/lib/contract/problems'
import { fromNow, MINUTE } from '@/lib/core/durations'
import { oauthStates } from '@/lib/db/schema/oauth'
import type { Actor } from '../actor'
import { checkReturnUrl } from './return-url'

const STATE_LIFETIME = 15 * MINUTE

/** Gives the address of the PDS's sign-in page. Each call mints a new state. */
export async function connectAccount(
  ctx: Context,
  { projectId }: Actor,
  input: { handle: string; returnUrl?: string },
): Promise<string> {
  const returnUrl = checkReturnUrl(ctx.config.publicUrl, input.returnUrl)
  const client = clientMetadata(ctx.config.publicUrl)
  const did = isValidDid(input.handle) ? input.handle : await resolveHandle(ctx, input.handle)
  if (!did) {
    const message = `No account has the handle ${input.handle}. Enter all of it, such as name.bsky.social.`
    throw invalid([{ path: 'handle', message }], 'account_not_found')
  }

  const { beginSignIn } = await import('@/lib/bluesky/oauth/sign-in')
  const { authorizeUrl, state, secrets } = await beginSignIn(ctx, client, did)
  await ctx.db.delete(oauthStates).where(lt(oauthStates.expiresAt, new Date()))
  await ctx.db.insert(oauthStates).values({
    state,
    projectId,
    returnUrl,
    secrets: ctx.vault.seal(secrets),
    expiresAt: fromNow(STATE_LIFETIME),
  })
  return authorizeUrl
}
