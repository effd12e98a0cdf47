import type { Context } from '@/lib/context'
import type { UpdateWebhookInput, Webhook } from '@/lib/contract/webhooks'
import type { Actor } from '../actor'
import { checkUrl } from './check-url'
import { changeWebhook, toWebhook } from './rows'

export async function updateWebhook(
  ctx: Context,
  actor: Actor,
  { webhookId, ...changes }: UpdateWebhookInput & { webhookId: string },
): Promise<Webhook> {
  if (changes.url) await checkUrl(ctx, changes.url)
  return toWebhook(await changeWebhook(ctx, actor, webhookId, changes))
}
