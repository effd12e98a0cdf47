import { AtUri } from '@atproto/syntax'
import { and, eq, sql } from 'drizzle-orm'
import { resolvePostUri } from '@/lib/bluesky/posts'
import type { Context } from '@/lib/context'
import { followUps } from '@/lib/db/schema/follow-ups'
import { targets } from '@/lib/db/schema/targets'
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
  const uri = await resolvePostUri(ctx, input.url)
  await removeRepost(ctx, account, uri)

  const { host: did, rkey } = new AtUri(uri)
  await ctx.db
    .update(followUps)
    .set({ status: 'undone' })
    .from(targets)
    .where(
      and(
        eq(followUps.projectId, actor.projectId),
        eq(followUps.accountId, account.id),
        eq(followUps.kind, 'repost'),
        eq(followUps.status, 'done'),
        eq(targets.id, followUps.targetId),
        eq(targets.did, did),
        sql`${targets.recordKeys} ->> 0 = ${rkey}`,
      ),
    )
}
