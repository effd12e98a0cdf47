import type { Context } from '@/lib/context'
import { Problem } from '@/lib/contract/problems'
import { type CreateWebhookInput, MAX_WEBHOOKS, type WebhookWithSecret } from '@/lib/contract/webhooks'
import { newId } from '@/lib/core/ids'
import { webhooks } from '@/lib/db/schema/webhooks'
import type { Actor } from '../actor'
import { lockProject } from '../members/rows'
import { checkUrl } from './check-url'
import { findWebhook, ownedBy, toWebhook } from './rows'
import { newSecret } from './signing'

export async function createWebhook(
  ctx: Context,
  actor: Actor,
  input: CreateWebhookInput,
): Promise<WebhookWithSecret> {
  await checkUrl(ctx, input.url)
  const secret = newSecret()
  const webhookId = newId('whk')
  await ctx.db.transaction(async (tx) => {
    await lockProject(tx, actor.projectId)
    if ((await tx.$count(webhooks, ownedBy(actor))) >= MAX_WEBHOOKS) {
      throw new Problem('limit_reached', `A project has at most ${MAX_WEBHOOKS} webhooks. Delete one first.`)
    }
    const values = { ...input, id: webhookId, projectId: actor.projectId, secret: ctx.vault.seal(secret) }
    await tx.insert(webhooks).values(values)
  })
  return { ...toWebhook(await findWebhook(ctx, actor, webhookId)), secret }
}
