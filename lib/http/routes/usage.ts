import type { usageOperations } from '@/lib/contract/usage'
import { getUsage } from '@/lib/services/usage/get'
import type { Handlers } from '../handler'

export const usageHandlers: Handlers<typeof usageOperations> = {
  getUsage: async (ctx, { actor, input }) => ({ usage: await getUsage(ctx, actor, input) }),
}
