import type { Context } from '@/lib/context'
import type { WebhookEvent } from '@/lib/contract/webhook-events'
import type { Delivery } from '@/lib/contract/webhooks'
import { newId } from '@/lib/core/ids'
import { deliveries } from '@/lib/db/schema/webhooks'
import type { Actor } from '../actor'
import { newDelivery } from './new-delivery'
import { assertEnabled, findWebhook, toDelivery } from './rows'

export async function sendTestEvent(ctx: Context, actor: Actor, webhookId: string): Promise<Delivery> {
  assertEnabled(await findWebhook(ctx, actor, webhookId))
  const event: WebhookEvent = {
    type: 'webhook.test',
    timestamp: new Date().toISOString(),
    projectId: actor.projectId,
    data: { webhookId },
  }
  const row = newDelivery(webhookId, newId('evt'), event)
  await ctx.db.insert(deliveries).values(row)
  return toDelivery(row)
}
