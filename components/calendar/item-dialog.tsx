import { CalendarClock, Pencil, Repeat, SkipForward } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Faces, useHandleOf } from '@/components/posts/account-avatar'
import { MoveDialog } from '@/components/posts/move-dialog'
import { StatusBadge } from '@/components/posts/status-badge'
import { Badge } from '@/components/ui/badge'
import { Button, ButtonLink } from '@/components/ui/button'
import { Dialog, DialogActions } from '@/components/ui/dialog'
import { formatDateTime, formatZone } from '@/lib/web/time'
import { useCanWrite } from '@/lib/web/workspace'
import { isMovable, type PlannedItem } from './items'

interface ItemDialogProps {
  item: PlannedItem
  onMove: (publishAt: string) => void
  onSkip: () => void
  onClose: () => void
}

/** A post in brief, and the way to move it without dragging. */
export function ItemDialog({ item, onMove, onSkip, onClose }: ItemDialogProps): ReactNode {
  const handleOf = useHandleOf()
  const canChange = useCanWrite() && isMovable(item)
  const [choosingTime, setChoosingTime] = useState(false)

  if (choosingTime) return <MoveDialog dueAt={item.at} onMove={onMove} onClose={onClose} />

  function skip(): void {
    onClose()
    onSkip()
  }

  return (
    <Dialog title={formatDateTime(item.at)} description={formatZone(item.at)} onClose={onClose}>
      <div className="flex flex-col gap-3 rounded-xl border p-4">
        <div className="flex items-center gap-1.5 text-muted text-sm">
          <Faces accountIds={item.accountIds} limit={3} />
          <span className="wrap-anywhere min-w-0">{item.accountIds.map(handleOf).join(', ')}</span>
        </div>
        <p className="wrap-anywhere whitespace-pre-wrap">{item.text || 'No text'}</p>
        <div className="flex gap-1.5">
          <StatusBadge status={item.status} />
          {item.seriesId && <Badge icon={Repeat}>Repeating</Badge>}
        </div>
      </div>
      <DialogActions>
        {canChange && (
          <Button variant="primary" icon={CalendarClock} onClick={() => setChoosingTime(true)}>
            Move
          </Button>
        )}
        {canChange && item.seriesId && (
          <Button icon={SkipForward} onClick={skip}>
            Skip
          </Button>
        )}
        {canChange && (
          <ButtonLink
            icon={Pencil}
            href={item.kind === 'post' ? `/compose?edit=${item.key}` : `/compose?series=${item.seriesId}`}
          >
            {item.kind === 'post' ? 'Edit' : 'Edit series'}
          </ButtonLink>
        )}
        {item.kind === 'post' && <ButtonLink href={`/posts/${item.key}`}>Open</ButtonLink>}
      </DialogActions>
    </Dialog>
  )
}
