import clsx from 'clsx'
import { CircleAlert, Plus, Repeat } from 'lucide-react'
import type { ReactNode } from 'react'
import { Faces, useHandleOf } from '@/components/posts/account-avatar'
import { statusLooks } from '@/components/posts/status-badge'
import { toneClasses } from '@/components/ui/tone'
import { formatList, formatNumber } from '@/lib/core/format'
import { formatTime } from '@/lib/web/time'
import type { Fold, Tile } from './fold'
import type { PlannedItem } from './items'

const shape = 'relative flex h-full min-w-0 overflow-hidden rounded-md px-1.5 text-xs'

/** "9 AM" for "9:00 AM", since a cell is narrow. A 24-hour time stays as it is. */
export function shortTime(at: string): string {
  return formatTime(at).replace(/:00(?=\s[AP]M)/i, '')
}

export function TileContent({ tile }: { tile: Tile }): ReactNode {
  const { tall } = tile
  if (tile.kind === 'fold') return <FoldTile fold={tile} tall={tall} />
  if (tile.kind !== 'slot') return <Card item={tile} tall={tall} />
  return (
    <span
      className={clsx(
        shape,
        'min-h-6 items-center gap-1 whitespace-nowrap border border-line-strong/70 border-dashed text-muted hover:border-accent hover:text-accent',
      )}
    >
      <Plus className="size-3 shrink-0" />
      {shortTime(tile.at)}{' '}
      <span className="truncate max-sm:sr-only">
        Free<span className="sr-only"> slot</span>
      </span>
    </span>
  )
}

function Card({ item, tall }: { item: PlannedItem; tall: boolean }): ReactNode {
  const handleOf = useHandleOf()
  const { label, tone, icon } = statusLooks[item.status]
  const Icon = item.status !== 'scheduled' ? icon : item.seriesId && Repeat
  const handles = formatList(item.accountIds.map(handleOf))
  return (
    <span
      data-item={item.key}
      title={`${handles}\n${item.text}`}
      className={clsx(
        shape,
        toneClasses[tone],
        'ring-current/40 ring-inset hover:ring-1',
        tall ? 'min-h-9 flex-col justify-center' : 'min-h-6 items-center gap-1',
        item.moving && 'motion-safe:animate-pulse',
      )}
    >
      <span className="flex shrink-0 items-center gap-1 whitespace-nowrap font-bold">
        <Faces accountIds={item.accountIds} limit={tall ? 2 : 1} />
        <time dateTime={item.at}>{shortTime(item.at)}</time>
        {Icon && <Icon className="size-3 shrink-0" strokeWidth={2.5} />}
      </span>{' '}
      <span className="truncate text-ink">{item.text || 'No text'}</span>
      <span className="sr-only">{`, ${label}${item.seriesId ? ', repeating' : ''}, ${handles}`}</span>
    </span>
  )
}

function FoldTile({ fold: { count, whole, status }, tall }: { fold: Fold; tall: boolean }): ReactNode {
  const troubled = status === 'failed' || status === 'partial'
  return (
    <span
      className={clsx(
        shape,
        'min-h-6 items-center gap-1 whitespace-nowrap font-semibold',
        whole ? ['justify-center', toneClasses[statusLooks[status].tone]] : 'text-muted hover:bg-subtle',
      )}
    >
      {whole ? formatNumber(count) : `+${formatNumber(count)} more`}{' '}
      {whole && <span className={tall ? undefined : 'sr-only'}>{count === 1 ? 'post' : 'posts'}</span>}
      {troubled && (
        <CircleAlert role="img" aria-label="with a failure" className="size-3 shrink-0 text-danger" />
      )}
    </span>
  )
}
