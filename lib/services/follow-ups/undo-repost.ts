import { resolvePostUri } from '@/lib/bluesky/posts'
import type { Context } from '@/lib/context'
import { loadAccount } from '../accounts/get'
import type { Actor } from '../actor'
import { removeRepost } from '../reposts/write'

/** Works for a post that has since been deleted, too. */
export async function undoRepost(
  ctx: Context,
  actor: Actor,
  input: { accountId: string; url: string },
): Promise<void> {
  const account = await loadAccount(ctx.db, actor.projectId, input.accountId)
  await removeRepost(ctx, account, await resolvePostUri(ctx, input.url))
}
