'use client'

import { RotateCw, Send } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Button } from '@/components/ui/button'
import type { Post } from '@/lib/client'
import { useCanWrite } from '@/lib/web/workspace'
import { MoveDialog } from './move-dialog'
import { hasOpenFailure, isHeld, isWaiting } from './post-rules'
import { useMovePost } from './use-move-post'
import { usePostActions } from './use-post-actions'

/** The buttons of a post that waits for a person: one that failed, or one that a pause held. */
export function PostDecision({ post }: { post: Post }): ReactNode {
  if (!useCanWrite() || !(isHeld(post) || hasOpenFailure(post))) return null
  return (
    <div className="relative flex w-fit flex-wrap gap-2">
      {isHeld(post) ? <HeldChoices post={post} /> : <FailureChoices post={post} />}
    </div>
  )
}

function FailureChoices({ post }: { post: Post }): ReactNode {
  const { retry, dismiss } = usePostActions(post)
  return (
    <>
      <Button size="sm" variant="primary" icon={RotateCw} loading={retry.pending} onClick={retry.start}>
        Retry failed
      </Button>
      <Button size="sm" loading={dismiss.pending} onClick={dismiss.start}>
        Dismiss
      </Button>
    </>
  )
}

function HeldChoices({ post }: { post: Post }): ReactNode {
  const { release, cancel, dismiss } = usePostActions(post)
  const movePost = useMovePost()
  const [moving, setMoving] = useState(false)
  // Once one account has published, the rest can only be sent or given up.
  const giveUp = isWaiting(post) ? cancel : dismiss
  return (
    <>
      <Button size="sm" variant="primary" icon={Send} loading={release.pending} onClick={release.start}>
        Publish now
      </Button>
      {isWaiting(post) && (
        <Button size="sm" onClick={() => setMoving(true)}>
          Move
        </Button>
      )}
      <Button size="sm" loading={giveUp.pending} onClick={giveUp.start}>
        {isWaiting(post) ? 'Cancel' : 'Cancel the rest'}
      </Button>
      {moving && (
        <MoveDialog
          dueAt={post.dueAt}
          onMove={(publishAt) => movePost(post, publishAt)}
          onClose={() => setMoving(false)}
        />
      )}
    </>
  )
}
