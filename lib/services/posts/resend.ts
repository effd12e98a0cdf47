import { toContentInput } from '@/lib/contract/content'
import type { Post, Target } from '@/lib/contract/post'
import type { CreatePostInput } from '@/lib/contract/posts'

/** A request for a new post that says what this one does, on the accounts of those targets. */
export function inputToResend(post: Post, targets: Target[], publishAt: string | undefined): CreatePostInput {
  return {
    ...toContentInput(post),
    accountIds: targets.map(({ accountId }) => accountId),
    maxDelaySeconds: post.maxDelaySeconds,
    publishAt,
  }
}
