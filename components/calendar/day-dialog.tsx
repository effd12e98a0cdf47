import { CalendarClock, Plus } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { MovePostsDialog } from '@/components/queue/move-posts-dialog'
import type { Move } from '@/components/queue/use-bulk-actions'
import { Button } from '@/components/ui/button'
import { Dialog, DialogActions } from '@/components/ui/dialog'
import { countOf } from '@/lib/core/format'
import { formatDate } from '@/lib/web/time'
import { useCanWrite } from '@/lib/web/workspace'
import { ItemList } from './item-list'
import { type Item, isMovable, isPlanned } from './items'
import { suggestTime } from './new-post'
import { type Day, startOf } from './period'

const PAGE = 100

interface DayDialogProps {
  day: Day
  items: Item[]
  onOpen: (item: Item) => void
  onCompose: (at: string) => void
  onMove: (moves: Move[]) => void
  onClose: () => void
  /** The dialog of an item, which opens on top of this one. */
  children: ReactNode
}

export function DayDialog({
  day,
  items,
  onOpen,
  onCompose,
  onMove,
  onClose,
  children,
}: DayDialogProps): ReactNode {
  const [limit, setLimit] = useState(PAGE)
  const canWrite = useCanWrite()
  const count = items.filter(isPlanned).length
  const at = suggestTime(day)
  const [moving, setMoving] = useState(false)
  const movable = items
    .filter(isMovable)
    .map((item) => ({ id: item.kind === 'occurrence' ? item.seriesId : item.key, dueAt: item.at }))

  if (moving) return <MovePostsDialog posts={movable} onMove={onMove} onClose={onClose} />
  return (
    <Dialog
      wide
      title={formatDate(startOf(day))}
      description={count > 0 ? countOf(count, 'post') : 'No posts on this day.'}
      onClose={onClose}
    >
      {items.length > 0 && <ItemList items={items.slice(0, limit)} onOpen={onOpen} />}
      <DialogActions>
        {limit < items.length && <Button onClick={() => setLimit(limit + PAGE)}>Show more</Button>}
        {canWrite && movable.length > 1 && (
          <Button icon={CalendarClock} onClick={() => setMoving(true)}>
            Move this day
          </Button>
        )}
        {canWrite && at && (
          <Button variant="primary" icon={Plus} onClick={() => onCompose(at)}>
            New post on this day
          </Button>
        )}
      </DialogActions>
      {children}
    </Dialog>
  )
}
