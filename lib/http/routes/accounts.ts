import type { accountOperations } from '@/lib/contract/accounts'
import { addAccount } from '@/lib/services/accounts/add'
import { disconnectAccount } from '@/lib/services/accounts/disconnect'
import { getAccount } from '@/lib/services/accounts/get'
import { getAvatar } from '@/lib/services/accounts/get-avatar'
import { listAccounts } from '@/lib/services/accounts/list'
import { setDefaults } from '@/lib/services/accounts/set-defaults'
import { suggestHandles } from '@/lib/services/accounts/suggest-handles'
import type { Handlers } from '../handler'

export const accountHandlers: Handlers<typeof accountOperations> = {
  async addAccount(ctx, { actor, input, reply }) {
    const { account, created } = await addAccount(ctx, actor, input)
    reply.status = created ? 201 : 200
    return { account }
  },
  listAccounts: (ctx, { actor, input }) => listAccounts(ctx, actor, input),
  getAccount: async (ctx, { actor, input }) => ({ account: await getAccount(ctx, actor, input.accountId) }),
  updateAccount: async (ctx, { actor, input }) => ({
    account: await setDefaults(ctx, actor, input.accountId, input.defaults),
  }),
  disconnectAccount: async (ctx, { actor, input }) => ({
    account: await disconnectAccount(ctx, actor, input.accountId),
  }),
  getAvatar: async (ctx, { actor, input }) =>
    new Response(await getAvatar(ctx, actor, input.accountId), {
      headers: { 'Content-Type': 'image/webp', 'Cache-Control': 'private, max-age=86400' },
    }),
  suggestHandles: async (ctx, { actor, input }) => ({
    handles: await suggestHandles(ctx, actor, input.accountId, input.q),
  }),
}
