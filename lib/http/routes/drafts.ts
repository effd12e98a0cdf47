import type { draftOperations } from '@/lib/contract/drafts'
import { deleteDraft } from '@/lib/services/drafts/delete'
import { getDraft } from '@/lib/services/drafts/get'
import { listDrafts } from '@/lib/services/drafts/list'
import { saveDraft } from '@/lib/services/drafts/save'
import type { Handlers } from '../handler'

export const draftHandlers: Handlers<typeof draftOperations> = {
  saveDraft: async (ctx, { actor, input }) => ({ draft: await saveDraft(ctx, actor, input) }),
  listDrafts: (ctx, { actor, input }) => listDrafts(ctx, actor, input),
  getDraft: async (ctx, { actor, input }) => ({ draft: await getDraft(ctx, actor, input.draftId) }),
  deleteDraft: async (ctx, { actor, input }) => {
    await deleteDraft(ctx, actor, input)
    return {}
  },
}
