import type { followUpOperations } from '@/lib/contract/follow-ups'
import { cancelFollowUp, releaseFollowUp } from '@/lib/services/follow-ups/change'
import { createFollowUp } from '@/lib/services/follow-ups/create'
import { listFollowUps } from '@/lib/services/follow-ups/get'
import { undoRepost } from '@/lib/services/follow-ups/undo-repost'
import type { Handlers } from '../handler'

export const followUpHandlers: Handlers<typeof followUpOperations> = {
  createFollowUp: async (ctx, { actor, input }) => ({ followUps: await createFollowUp(ctx, actor, input) }),
  listFollowUps: (ctx, { actor, input }) => listFollowUps(ctx, actor, input),
  cancelFollowUp: async (ctx, { actor, input }) => ({
    followUp: await cancelFollowUp(ctx, actor, input.followUpId),
  }),
  releaseFollowUp: async (ctx, { actor, input }) => ({
    followUp: await releaseFollowUp(ctx, actor, input.followUpId),
  }),
  async undoRepost(ctx, { actor, input }) {
    await undoRepost(ctx, actor, input)
    return { undone: true }
  },
}
