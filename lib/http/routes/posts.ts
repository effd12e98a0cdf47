import type { postOperations } from '@/lib/contract/posts'
import { releasePost } from '@/lib/services/pause/release'
import { listAttempts } from '@/lib/services/posts/attempts'
import { getCalendar } from '@/lib/services/posts/calendar'
import { cancelPost } from '@/lib/services/posts/cancel'
import { createPost } from '@/lib/services/posts/create'
import { dismissPost } from '@/lib/services/posts/dismiss'
import { getPost } from '@/lib/services/posts/get'
import { listPosts } from '@/lib/services/posts/list'
import { movePost } from '@/lib/services/posts/move'
import { retryPost } from '@/lib/services/posts/retry'
import { validatePost } from '@/lib/services/posts/validate'
import type { Handlers } from '../handler'
import { answerCreated, createOptionsOf, idempotencyKeyOf } from '../post-headers'

export const postHandlers: Handlers<typeof postOperations> = {
  async createPost(ctx, { actor, input, request, reply }) {
    const idempotencyKey = input.idempotencyKey ?? idempotencyKeyOf(request)
    return answerCreated(
      reply,
      await createPost(ctx, actor, { ...input, idempotencyKey }, createOptionsOf(request)),
    )
  },
  movePost: async (ctx, { actor, input, request, reply }) =>
    answerCreated(reply, await movePost(ctx, actor, input, createOptionsOf(request))),
  retryPost: async (ctx, { actor, input, request, reply }) =>
    answerCreated(reply, await retryPost(ctx, actor, input, createOptionsOf(request))),
  validatePost: async (ctx, { actor, input }) => ({
    valid: true,
    publishAt: await validatePost(ctx, actor, input),
  }),
  listPosts: (ctx, { actor, input }) => listPosts(ctx, actor, input),
  getCalendar: (ctx, { actor, input }) => getCalendar(ctx, actor, input),
  getPost: async (ctx, { actor, input }) => ({ post: await getPost(ctx, actor, input.postId) }),
  listAttempts: async (ctx, { actor, input }) => ({ attempts: await listAttempts(ctx, actor, input.postId) }),
  cancelPost: async (ctx, { actor, input }) => ({ post: await cancelPost(ctx, actor, input.postId) }),
  releasePost: async (ctx, { actor, input }) => ({ post: await releasePost(ctx, actor, input.postId) }),
  dismissPost: async (ctx, { actor, input }) => ({ post: await dismissPost(ctx, actor, input.postId) }),
}
