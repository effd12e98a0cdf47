import type { UseMutationResult } from '@tanstack/react-query'
import { useRouter } from 'next/navigation'
import { useAction } from '@/components/ui/use-action'
import type { Post } from '@/lib/contract/post'
import { isRefused, Problem } from '@/lib/contract/problems'
import { queryKeys } from '@/lib/web/queries'
import { useApi } from '@/lib/web/workspace'
import { draftOfPost } from './draft/open'

/** The draft is saved before the post is cancelled, so a failure in between cannot lose the text. */
export function useBackToDraft(): UseMutationResult<string, Error, Post> {
  const api = useApi()
  const router = useRouter()
  return useAction({
    async run(post: Post) {
      // Derived, so that a second press or a second tab makes no second draft.
      const draftId = `drf_${post.id}`
      const publishAt = Date.parse(post.dueAt) > Date.now() ? post.dueAt : undefined
      await api.saveDraft({
        draftId,
        content: { ...draftOfPost(post), publishAt },
      })
      try {
        const cancelled = await api.cancelPost({ postId: post.id })
        if (cancelled.post.replacedBy)
          throw new Problem('conflict', 'It was moved or edited elsewhere meanwhile.')
      } catch (error) {
        if (isRefused(error)) await api.deleteDraft({ draftId })
        throw error
      }
      return draftId
    },
    refresh: [queryKeys.posts],
    failure: 'Not moved to drafts',
    onSuccess: (draftId) => router.push(`/compose?draft=${draftId}`),
  })
}
