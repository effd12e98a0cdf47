import type { keyOperations } from '@/lib/contract/keys'
import { createKey } from '@/lib/services/keys/create'
import { listKeys } from '@/lib/services/keys/list'
import { revokeKey } from '@/lib/services/keys/revoke'
import type { Handlers } from '../handler'

export const keyHandlers: Handlers<typeof keyOperations> = {
  createKey: (ctx, { actor, input }) => createKey(ctx.db, actor.projectId, input),
  listKeys: (ctx, { actor, input }) => listKeys(ctx, actor, input),
  async revokeKey(ctx, { actor, input }) {
    await revokeKey(ctx, actor, input.keyId)
    return {}
  },
}
