import { sql } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import type { RotateSecretInput, WebhookWithSecret } from '@/lib/contract/webhooks'
import { fromNow, HOUR } from '@/lib/core/durations'
import { webhooks } from '@/lib/db/schema/webhooks'
import type { Actor } from '../actor'
import { changeWebhook, toWebhook } from './rows'
import { newSecret } from './signing'

export async function rotateSecret(
  ctx: Context,
  actor: Actor,
  { webhookId, overlapHours }: RotateSecretInput & { webhookId: string },
): Promise<WebhookWithSecret> {
  const secret = newSecret()
  const row = await changeWebhook(ctx, actor, webhookId, {
    secret: ctx.vault.seal(secret),
    previousSecret: sql`${webhooks.secret}`,
    previousSecretExpiresAt: fromNow(overlapHours * HOUR),
  })
  return { ...toWebhook(row), secret }
}
