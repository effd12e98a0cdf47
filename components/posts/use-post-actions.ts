import { useRouter } from 'next/navigation'
import { useConfirm } from '@/components/ui/confirm'
import { toast } from '@/components/ui/toast'
import { useAction } from '@/components/ui/use-action'
import type { Post } from '@/lib/client'
import { queryKeys } from '@/lib/web/queries'
import { useApi } from '@/lib/web/workspace'

interface PostAction {
  start: () => void
  pending: boolean
}

type PostActions = Record<'retry' | 'dismiss' | 'release' | 'cancel', PostAction>

/** A retry that takes longer carries on in the worker, and the page follows it. */
const BRIEF_WAIT = { headers: { Prefer: 'wait=10' } }

export function usePostActions(post: Post): PostActions {
  const api = useApi()
  const router = useRouter()
  const confirm = useConfirm()
  const postId = post.id
  const refresh = [queryKeys.posts]

  const retry = useAction({
    run: () => api.retryPost({ postId }, BRIEF_WAIT),
    refresh,
    failure: 'Not retried',
    onSuccess: (retried) => router.push(`/posts/${retried.post.id}`),
  })
  const dismiss = useAction({ run: () => api.dismissPost({ postId }), refresh, failure: 'Not dismissed' })
  const release = useAction({
    run: () => api.releasePost({ postId }),
    refresh,
    failure: 'Not published',
    onSuccess: () => toast('The post is on its way'),
  })
  const cancel = useAction({
    run: () => api.cancelPost({ postId }),
    refresh,
    failure: 'Not cancelled',
    onSuccess: () => toast('Post cancelled'),
  })

  async function askToCancel(): Promise<void> {
    const agreed = await confirm({
      title: 'Cancel this post?',
      description: 'It will never be published. It stays under “Not sent”, where you can duplicate it.',
      action: 'Cancel post',
      danger: true,
    })
    if (agreed) cancel.mutate()
  }

  return {
    retry: { start: () => retry.mutate(), pending: retry.isPending },
    dismiss: { start: () => dismiss.mutate(), pending: dismiss.isPending },
    release: { start: () => release.mutate(), pending: release.isPending },
    cancel: { start: askToCancel, pending: cancel.isPending },
  }
}
