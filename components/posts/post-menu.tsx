'use client'

import { Ban, CalendarClock, Copy, Ellipsis, FileText, Pencil, RotateCw } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { useBackToDraft } from '@/components/composer/use-back-to-draft'
import { IconButton } from '@/components/ui/button'
import { Menu, MenuItem, MenuSeparator } from '@/components/ui/menu'
import type { Post } from '@/lib/client'
import { MoveDialog } from './move-dialog'
import { hasFailure, isWaiting } from './post-rules'
import { useMovePost } from './use-move-post'
import { usePostActions } from './use-post-actions'

interface PostMenuProps {
  post: Post
  prominent?: boolean
  /** Gets the post that took this one's place. */
  onMoved?: (replacement: Post) => void
}

export function PostMenu({ post, prominent = false, onMoved }: PostMenuProps): ReactNode {
  const { cancel, retry } = usePostActions(post)
  const backToDraft = useBackToDraft()
  const movePost = useMovePost()
  const [moving, setMoving] = useState(false)
  const look = prominent ? ({ variant: 'secondary' } as const) : ({ size: 'sm' } as const)

  async function move(publishAt: string): Promise<void> {
    const replacement = await movePost(post, publishAt)
    if (replacement) onMoved?.(replacement)
  }

  return (
    <>
      <Menu trigger={<IconButton icon={Ellipsis} label="Post actions" {...look} />}>
        {isWaiting(post) && (
          <>
            <MenuItem icon={Pencil} href={`/compose?edit=${post.id}`}>
              Edit
            </MenuItem>
            <MenuItem icon={CalendarClock} onClick={() => setMoving(true)}>
              Move
            </MenuItem>
            <MenuItem
              icon={FileText}
              disabled={backToDraft.isPending}
              onClick={() => backToDraft.mutate(post)}
            >
              Back to draft
            </MenuItem>
          </>
        )}
        {hasFailure(post) && (
          <MenuItem icon={RotateCw} disabled={retry.pending} onClick={retry.start}>
            Retry failed
          </MenuItem>
        )}
        <MenuItem icon={Copy} href={`/compose?duplicate=${post.id}`}>
          Duplicate
        </MenuItem>
        {isWaiting(post) && (
          <>
            <MenuSeparator />
            <MenuItem icon={Ban} danger onClick={cancel.start}>
              Cancel post
            </MenuItem>
          </>
        )}
      </Menu>
      {moving && <MoveDialog dueAt={post.dueAt} onMove={move} onClose={() => setMoving(false)} />}
    </>
  )
}
