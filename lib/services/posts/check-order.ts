import type { Context } from '@/lib/context'
import type { Content } from '@/lib/contract/content'
import type { CreatePostInput } from '@/lib/contract/posts'
import type { Actor } from '../actor'
import { loadAudience } from './audience'
import { type PostOrder, planPost } from './plan'
import { fingerprintOf } from './replay'
import { resolveContent } from './resolve-content'

/** Turns a request into an order for `planPost`, doing the checks that need the database or the network. */
export async function checkOrder(
  ctx: Context,
  actor: Actor,
  input: CreatePostInput,
  options: { dryRun?: boolean } = {},
): Promise<PostOrder> {
  const { accountIds, publishAt, slot: _slot, idempotencyKey, maxDelaySeconds, replaces, ...content } = input
  const order = {
    audience: await loadAudience(ctx.db, actor.projectId, accountIds),
    publishAt: publishAt ? new Date(publishAt) : null,
    fingerprint: fingerprintOf(input),
    idempotencyKey,
    maxDelaySeconds,
    replaces,
  }
  const check = (resolved: Content): unknown => planPost(actor, { ...order, content: resolved })
  return { ...order, content: await resolveContent(ctx, actor.projectId, content, { ...options, check }) }
}
