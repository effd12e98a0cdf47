'use client'

import { Ban, X } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { isHeld } from '@/components/posts/post-rules'
import { Button, IconButton } from '@/components/ui/button'
import { useConfirm } from '@/components/ui/confirm'
import type { Post } from '@/lib/client'
import { countOf } from '@/lib/core/format'
import { MovePostsDialog } from './move-posts-dialog'
import { useBulkActions } from './use-bulk-actions'

interface SelectionBarProps {
  posts: Post[]
  onSelectAll: () => void
  onClear: () => void
}

export function SelectionBar({ posts, onSelectAll, onClear }: SelectionBarProps): ReactNode {
  const confirm = useConfirm()
  const { move, cancel, release } = useBulkActions()
  const [moving, setMoving] = useState(false)
  if (posts.length === 0) return null
  const selection = countOf(posts.length, 'post')

  async function cancelAll(): Promise<void> {
    const agreed = await confirm({
      title: `Cancel ${selection}?`,
      description: 'Cancelled posts are never published. They stay under “Not sent”.',
      action: `Cancel ${selection}`,
      danger: true,
    })
    if (agreed) cancel.mutate(posts)
  }

  return (
    <section
      aria-label="Selection"
      className="sticky bottom-20 z-2 order-last flex flex-wrap items-center justify-center gap-1.5 self-center rounded-xl border border-line-strong bg-surface p-1.5 shadow-float lg:bottom-6"
    >
      <IconButton icon={X} size="sm" label="Clear selection" onClick={onClear} />
      <p role="status" className="whitespace-nowrap font-semibold text-sm">
        {posts.length} <span className="max-sm:sr-only">selected</span>
      </p>
      <Button size="sm" variant="ghost" aria-label="Select all" onClick={onSelectAll}>
        All
      </Button>
      {posts.every(isHeld) && (
        <Button size="sm" variant="primary" loading={release.isPending} onClick={() => release.mutate(posts)}>
          Publish
        </Button>
      )}
      <Button size="sm" loading={move.isPending} onClick={() => setMoving(true)}>
        Move
      </Button>
      <Button size="sm" aria-label="Cancel posts" icon={Ban} loading={cancel.isPending} onClick={cancelAll}>
        Cancel
      </Button>
      {moving && <MovePostsDialog posts={posts} onMove={move.mutate} onClose={() => setMoving(false)} />}
    </section>
  )
}
