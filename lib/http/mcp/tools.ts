import type { ToolAnnotations } from '@modelcontextprotocol/server'
import { z } from 'zod'
import type { Client } from '@/lib/client'
import { idSchema, instantSchema } from '@/lib/contract/fields'
import { operations } from '@/lib/contract/operations'
import { createPostSchema, idempotencyKeySchema } from '@/lib/contract/posts'

export interface Tool<Schema extends z.ZodObject = z.ZodObject> {
  description: string
  inputSchema: Schema
  annotations: ToolAnnotations
  call(client: Client, input: z.output<Schema>): Promise<Record<string, unknown>>
}

/** Ties the type of a tool's input to its schema. */
function tool<Schema extends z.ZodObject>(definition: Tool<Schema>): Tool<Schema> {
  return definition
}

const reads = { readOnlyHint: true }
const creates = { destructiveHint: false, idempotentHint: true }
const undoes = { destructiveHint: true, idempotentHint: true }

/** MCP clients commonly give up after a minute. */
const boundedWait = { headers: { Prefer: 'wait=20' } }

const onePost = z.strictObject({ postId: idSchema })

export const tools: Record<string, Tool> = {
  list_accounts: tool({
    description: 'List the Bluesky accounts that posts can go to, with their ids.',
    inputSchema: operations.listAccounts.query,
    annotations: reads,
    call: (client, input) => client.listAccounts(input),
  }),
  list_posts: tool({
    description: 'List or search posts, the latest due first. Pass nextCursor as cursor for more.',
    inputSchema: operations.listPosts.query,
    annotations: reads,
    call: (client, input) => client.listPosts(input),
  }),
  get_post: tool({
    description: 'Get a post, with its state, link or error on each account.',
    inputSchema: onePost,
    annotations: reads,
    call: (client, input) => client.getPost(input),
  }),
  validate_post: tool({
    description: 'Run every check on a post (length, media, accounts, time) without creating it.',
    inputSchema: createPostSchema,
    annotations: reads,
    call: (client, input) => client.validatePost(input),
  }),
  schedule_post: tool({
    description:
      'Schedule a public post for publishAt or the next free slot. With neither, it is published at once.',
    inputSchema: createPostSchema.safeExtend({
      idempotencyKey: idempotencyKeySchema.describe(
        'Names this post, such as "release-2.4.0". Send the same key when you try again: it returns the first post and makes no second.',
      ),
    }),
    annotations: creates,
    call: (client, input) => client.createPost(input, boundedWait),
  }),
  move_post: tool({
    description: 'Move a scheduled post to another time. The answer is its replacement, which has a new id.',
    inputSchema: onePost.extend({ publishAt: instantSchema }),
    annotations: undoes,
    call: (client, input) => client.movePost(input),
  }),
  cancel_post: tool({
    description: 'Cancel a scheduled post. Once this succeeds it is never published.',
    inputSchema: onePost,
    annotations: undoes,
    call: (client, input) => client.cancelPost(input),
  }),
  retry_post: tool({
    description: 'Post again to only the accounts on which a post failed, at once or at publishAt.',
    inputSchema: onePost.extend(operations.retryPost.body.shape),
    annotations: creates,
    call: (client, input) => client.retryPost(input, boundedWait),
  }),
}
