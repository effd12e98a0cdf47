import type { repostOperations } from '@/lib/contract/reposts'
import { repostTarget } from '@/lib/services/reposts/repost-target'
import { repostUrl } from '@/lib/services/reposts/repost-url'
import type { Handlers } from '../handler'

export const repostHandlers: Handlers<typeof repostOperations> = {
  repostTarget: async (ctx, { actor, input }) => ({ repost: await repostTarget(ctx, actor, input) }),
  createRepost: async (ctx, { actor, input }) => ({ repost: await repostUrl(ctx, actor, input) }),
}
