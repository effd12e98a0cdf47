import { desc, inArray } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import type { Attempt } from '@/lib/contract/post'
import { attempts } from '@/lib/db/schema/targets'
import type { Actor } from '../actor'
import { getPost } from './get'

const MAX_ATTEMPTS_SHOWN = 500

/** The latest entries of a post's log, oldest first. */
export async function listAttempts(ctx: Context, actor: Actor, postId: string): Promise<Attempt[]> {
  const { targets } = await getPost(ctx, actor, postId)
  const logged = await ctx.db
    .select()
    .from(attempts)
    .where(
      inArray(
        attempts.targetId,
        targets.map(({ id }) => id),
      ),
    )
    .orderBy(desc(attempts.id))
    .limit(MAX_ATTEMPTS_SHOWN)
  return logged
    .reverse()
    .map(({ targetId, at, outcome, message }) => ({ targetId, at: at.toISOString(), outcome, message }))
}
