import { Plus, Repeat } from 'lucide-react'
import type { ReactNode } from 'react'
import { Faces, useHandleOf } from '@/components/posts/account-avatar'
import { StatusBadge } from '@/components/posts/status-badge'
import { CardList } from '@/components/ui/card'
import { formatTime } from '@/lib/web/time'
import { type Item, isPlanned } from './items'

interface ItemListProps {
  items: Item[]
  onOpen: (item: Item) => void
}

/** The items of one day, in order. */
export function ItemList({ items, onOpen }: ItemListProps): ReactNode {
  const handleOf = useHandleOf()
  return (
    <CardList>
      {items.map((item) => (
        <li key={item.key} className="group">
          <button
            type="button"
            onClick={() => onOpen(item)}
            className="flex w-full items-start gap-3 px-4 py-3 text-left text-sm -outline-offset-2 hover:bg-subtle/40 group-first:rounded-t-[15px] group-last:rounded-b-[15px]"
          >
            <time dateTime={item.at} className="w-17 shrink-0 whitespace-nowrap font-bold tabular-nums">
              {formatTime(item.at)}
            </time>
            <span data-item={item.key} className="flex min-w-0 flex-1 flex-col gap-1">
              {isPlanned(item) ? (
                <span className="wrap-anywhere line-clamp-2">{item.text || 'No text'}</span>
              ) : (
                <span className="flex items-center gap-1 font-medium text-accent">
                  <Plus className="size-4" />
                  Free slot
                </span>
              )}
              <span className="flex items-center gap-1.5 text-muted">
                <Faces accountIds={item.accountIds} limit={3} />
                <span className="truncate">{item.accountIds.map(handleOf).join(', ')}</span>
                {isPlanned(item) && item.seriesId && (
                  <Repeat role="img" aria-label="Repeating" className="size-3.5 shrink-0" />
                )}
                {isPlanned(item) && item.status !== 'scheduled' && <StatusBadge status={item.status} />}
              </span>
            </span>
          </button>
        </li>
      ))}
    </CardList>
  )
}
