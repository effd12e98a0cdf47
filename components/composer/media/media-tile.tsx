import clsx from 'clsx'
import { Check, ChevronLeft, ChevronRight, CircleAlert, X } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { IconButton } from '@/components/ui/button'
import { toneClasses } from '@/components/ui/tone'
import type { Attachment } from '../model/composition'
import { DescribeDialog } from './describe-dialog'
import { MediaPreview } from './media-preview'

export const tileControl = { size: 'sm', variant: 'secondary', className: 'size-7! rounded-full!' } as const

interface MediaTileProps {
  attachment: Attachment
  position: number
  count: number
  shape: string
  altRequired: boolean
  onChange: (change: Partial<Attachment>) => void
  onMove: (step: number) => void
  onRemove: () => void
}

export function MediaTile({
  attachment,
  position,
  count,
  shape,
  altRequired,
  onChange,
  onMove,
  onRemove,
}: MediaTileProps): ReactNode {
  const [isDescribing, setIsDescribing] = useState(false)
  const alt = attachment.alt?.trim()
  const Icon = alt ? Check : CircleAlert

  return (
    <div className="group/tile relative overflow-hidden rounded-xl border bg-subtle">
      <MediaPreview
        size={count > 1 ? 'thumbnail' : undefined}
        attachment={attachment}
        className={clsx('w-full [&_img]:pointer-events-none', shape)}
      />
      <div className="absolute top-1.5 right-1.5 flex gap-1">
        <span className="flex gap-1 pointer-fine:opacity-0 group-focus-within/tile:opacity-100 group-hover/tile:opacity-100">
          {position > 1 && (
            <IconButton
              {...tileControl}
              icon={ChevronLeft}
              label={`Move file ${position} earlier`}
              onClick={() => onMove(-1)}
            />
          )}
          {position < count && (
            <IconButton
              {...tileControl}
              icon={ChevronRight}
              label={`Move file ${position} later`}
              onClick={() => onMove(1)}
            />
          )}
        </span>
        <IconButton {...tileControl} icon={X} label={`Remove file ${position}`} onClick={onRemove} />
      </div>
      <button
        type="button"
        onClick={() => setIsDescribing(true)}
        className={clsx(
          'flex h-8 w-full items-center gap-1.5 rounded-b-xl px-2.5 text-xs focus-visible:-outline-offset-2',
          alt
            ? 'text-muted hover:text-ink'
            : ['font-semibold', toneClasses[altRequired ? 'danger' : 'warning']],
        )}
      >
        <Icon className="size-3.5 shrink-0" />
        {alt && <span className="sr-only">Edit alt text:</span>}
        <span dir="auto" className="truncate">
          {alt || (altRequired ? 'Alt text required' : 'Add alt text')}
        </span>
      </button>
      {isDescribing && (
        <DescribeDialog attachment={attachment} onChange={onChange} onClose={() => setIsDescribing(false)} />
      )}
    </div>
  )
}
