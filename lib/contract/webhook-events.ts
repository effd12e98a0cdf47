import { z } from 'zod'
import { accountSchema } from './accounts'
import { postSchema, targetSchema } from './post'

export const eventTypes = [
  'target.published',
  'target.failed',
  'post.cancelled',
  'account.needs_reconnect',
] as const
export type EventType = (typeof eventTypes)[number]

const eventPostSchema = postSchema
  .pick({ id: true, idempotencyKey: true, status: true, text: true, publishAt: true, replacedBy: true })
  .meta({ id: 'EventPost' })

const eventAccountSchema = accountSchema
  .pick({ id: true, did: true, handle: true })
  .meta({ id: 'EventAccount' })

const envelope = {
  timestamp: z.string().describe('When it happened.'),
  projectId: z.string(),
}
const targetData = z.object({ post: eventPostSchema, target: targetSchema, account: eventAccountSchema })

/** The body of a webhook request. */
export const webhookEventSchema = z.discriminatedUnion('type', [
  z
    .object({ type: z.literal('target.published'), ...envelope, data: targetData })
    .describe('A post is on Bluesky, on one account'),
  z
    .object({ type: z.literal('target.failed'), ...envelope, data: targetData })
    .describe('A post will not go out on one account'),
  z
    .object({ type: z.literal('post.cancelled'), ...envelope, data: z.object({ post: eventPostSchema }) })
    .describe('A post was cancelled or replaced'),
  z
    .object({
      type: z.literal('account.needs_reconnect'),
      ...envelope,
      data: z.object({ account: eventAccountSchema }),
    })
    .describe("An account's login has stopped working"),
  z
    .object({ type: z.literal('webhook.test'), ...envelope, data: z.object({ webhookId: z.string() }) })
    .describe('Someone asked for a test'),
])
export type WebhookEvent = z.infer<typeof webhookEventSchema>
