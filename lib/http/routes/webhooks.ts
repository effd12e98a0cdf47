import type { webhookOperations } from '@/lib/contract/webhooks'
import { createWebhook } from '@/lib/services/webhooks/create'
import { deleteWebhook } from '@/lib/services/webhooks/delete'
import { listDeliveries, listWebhooks } from '@/lib/services/webhooks/list'
import { resendDelivery } from '@/lib/services/webhooks/resend'
import { rotateSecret } from '@/lib/services/webhooks/rotate-secret'
import { findWebhook, toWebhook } from '@/lib/services/webhooks/rows'
import { sendTestEvent } from '@/lib/services/webhooks/send-test'
import { updateWebhook } from '@/lib/services/webhooks/update'
import type { Handlers } from '../handler'

export const webhookHandlers: Handlers<typeof webhookOperations> = {
  createWebhook: async (ctx, { actor, input }) => ({ webhook: await createWebhook(ctx, actor, input) }),
  listWebhooks: (ctx, { actor, input }) => listWebhooks(ctx, actor, input),
  getWebhook: async (ctx, { actor, input }) => ({
    webhook: toWebhook(await findWebhook(ctx, actor, input.webhookId)),
  }),
  updateWebhook: async (ctx, { actor, input }) => ({ webhook: await updateWebhook(ctx, actor, input) }),
  deleteWebhook: async (ctx, { actor, input }) => {
    await deleteWebhook(ctx, actor, input.webhookId)
    return {}
  },
  rotateWebhookSecret: async (ctx, { actor, input }) => ({ webhook: await rotateSecret(ctx, actor, input) }),
  testWebhook: async (ctx, { actor, input }) => ({
    delivery: await sendTestEvent(ctx, actor, input.webhookId),
  }),
  listDeliveries: (ctx, { actor, input }) => listDeliveries(ctx, actor, input),
  resendDelivery: async (ctx, { actor, input }) => ({ delivery: await resendDelivery(ctx, actor, input) }),
}
