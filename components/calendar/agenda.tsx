import { type ReactNode, useState } from 'react'
import { Badge } from '@/components/ui/badge'
import { Button } from '@/components/ui/button'
import { countOf } from '@/lib/core/format'
import { formatDate } from '@/lib/web/time'
import { ItemList } from './item-list'
import type { Item } from './items'
import { dayOf, startOf } from './period'

const PAGE = 60

interface AgendaProps {
  items: Item[]
  onOpen: (item: Item) => void
}

/** A month as a list. One that is under way starts at today. */
export function Agenda({ items, onOpen }: AgendaProps): ReactNode {
  const [showsEarlier, setShowsEarlier] = useState(false)
  const [limit, setLimit] = useState(PAGE)
  const today = dayOf(Date.now())
  const first = showsEarlier
    ? 0
    : Math.max(
        items.findIndex(({ at }) => dayOf(at) >= today),
        0,
      )
  const days = Map.groupBy(items.slice(first, first + limit), ({ at }) => dayOf(at))

  return (
    <div className="flex flex-col gap-5 pt-2">
      {first > 0 && (
        <Button size="sm" variant="ghost" onClick={() => setShowsEarlier(true)} className="self-center">
          Show {countOf(first, 'earlier post')}
        </Button>
      )}
      {[...days].map(([day, itemsOfDay]) => (
        <section key={day}>
          <h3 className="mb-2 flex items-center gap-2 px-1 font-display font-semibold">
            {formatDate(startOf(day))}
            {day === today && (
              <span className="flex font-sans">
                <Badge tone="accent">Today</Badge>
              </span>
            )}
          </h3>
          <ItemList items={itemsOfDay} onOpen={onOpen} />
        </section>
      ))}
      {first + limit < items.length && (
        <Button onClick={() => setLimit(limit + PAGE)} className="self-center">
          Show more
        </Button>
      )}
    </div>
  )
}
