import type { ReactNode } from 'react'
import { MoveDialog } from '@/components/posts/move-dialog'
import { countOf } from '@/lib/core/format'
import { formatDateTime, shiftClockTime } from '@/lib/web/time'
import type { Movable, Move } from './use-bulk-actions'

interface MovePostsDialogProps {
  posts: Movable[]
  onMove: (moves: Move[]) => void
  onClose: () => void
}

/** Moves posts together, so that they keep their distance on the clock. */
export function MovePostsDialog({ posts, onMove, onClose }: MovePostsDialogProps): ReactNode {
  const [earliest, ...later] = posts.map(({ dueAt }) => dueAt).sort()
  if (!earliest) return null
  const last = later.at(-1)
  const shift = (dueAt: string, to: string): string => shiftClockTime(dueAt, { from: earliest, to })
  return (
    <MoveDialog
      title={`Move ${countOf(posts.length, 'post')}`}
      description={last && 'Choose a time for the earliest. The others keep their distance from it.'}
      dueAt={earliest}
      consequence={last ? (to) => `The last goes out on ${formatDateTime(shift(last, to))}.` : undefined}
      onMove={(to) => onMove(posts.map(({ id, dueAt }) => ({ id, dueAt, to: shift(dueAt, to) })))}
      onClose={onClose}
    />
  )
}
