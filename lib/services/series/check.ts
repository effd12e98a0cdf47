import type { Context } from '@/lib/context'
import type { SeriesInput } from '@/lib/contract/series'
import { firstComingOccurrence } from '@/lib/core/recurrence'
import type { SeriesRow } from '@/lib/db/schema/series'
import type { Actor } from '../actor'
import { checkOrder } from '../posts/check-order'
import { planPost } from '../posts/plan'

type Definition = Pick<SeriesRow, 'accountIds' | 'content' | 'recurrence' | 'maxDelaySeconds'>

/** Refuses what would be refused of its first post, and fetches its files. */
export async function checkSeries(
  ctx: Context,
  actor: Actor,
  { recurrence, ...post }: SeriesInput,
): Promise<Definition> {
  const publishAt = firstComingOccurrence(recurrence, new Date()).toISOString()
  const { content } = planPost(actor, await checkOrder(ctx, actor, { ...post, publishAt })).post
  return { accountIds: post.accountIds, content, recurrence, maxDelaySeconds: post.maxDelaySeconds ?? null }
}
