import type { Context } from '@/lib/context'
import type { Actor } from '../actor'
import { changeWebhook } from './rows'

/** It is gone for every purpose at once. Its rows follow in `tidyWebhooks`. */
export async function deleteWebhook(ctx: Context, actor: Actor, webhookId: string): Promise<void> {
  await changeWebhook(ctx, actor, webhookId, { deleted: true, enabled: false })
}
