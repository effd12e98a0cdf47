import { useQuery } from '@tanstack/react-query'
import { CalendarClock, SkipForward } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { isMovable, isPlanned, occurrenceItem, type PlannedItem, postItem } from '@/components/calendar/items'
import { useArranged, useItemActions } from '@/components/calendar/use-item-actions'
import { MoveDialog } from '@/components/posts/move-dialog'
import { isHeld } from '@/components/posts/post-rules'
import { Button } from '@/components/ui/button'
import { Loaded, Skeleton } from '@/components/ui/states'
import type { Client } from '@/lib/client'
import type { Series } from '@/lib/contract/series'
import { DAY } from '@/lib/core/durations'
import { QUIET_INTERVAL_MS, queryKeys } from '@/lib/web/queries'
import { formatDateTime } from '@/lib/web/time'
import { useApi, useCanWrite } from '@/lib/web/workspace'

const SHOWN = 6
/** The most that the API lists occurrences for. */
const LOOK_AHEAD = 62 * DAY

/** A phone has room for the word or the icon, and the word is plainer. */
const action = { size: 'sm', variant: 'ghost', className: 'max-sm:px-2 max-sm:*:hidden' } as const

/** The next repeat, and any that were moved, are posts already. The later ones are still occurrences. */
async function loadRepeats(api: Client, { id, accountIds }: Series, from: string): Promise<PlannedItem[]> {
  const to = new Date(Date.parse(from) + LOOK_AHEAD).toISOString()
  const [{ posts }, { occurrences }] = await Promise.all([
    api.listPosts({ sourceId: id, status: 'scheduled', order: 'asc', limit: SHOWN }),
    api.listOccurrences({ from, to, accountId: accountIds }),
  ])
  return [
    ...posts.map((post) =>
      postItem({ ...post, excerpt: post.text, accountIds, held: isHeld(post), deleted: false }),
    ),
    ...occurrences.filter(({ seriesId }) => seriesId === id).map(occurrenceItem),
  ]
}

export function ComingRepeats({ series, nextAt }: { series: Series; nextAt: string }): ReactNode {
  const api = useApi()
  const canWrite = useCanWrite()
  const { move, skip } = useItemActions()
  const [moving, setMoving] = useState<PlannedItem>()
  const query = useQuery({
    queryKey: [...queryKeys.posts, 'repeats', series.id, nextAt],
    queryFn: () => loadRepeats(api, series, nextAt),
    placeholderData: (earlier) => earlier,
    refetchInterval: QUIET_INTERVAL_MS,
  })
  const repeats = useArranged(query.data).filter(isPlanned).slice(0, SHOWN)

  return (
    <Loaded query={query} skeleton={<Skeleton className="mt-2 h-32" />}>
      {() => (
        <>
          <ol aria-label="Coming posts" className="mt-2 divide-y rounded-xl border text-sm">
            {repeats.map((item) => (
              <li key={item.key} className="flex min-h-11 items-center pr-1.5 pl-3.5">
                <time dateTime={item.at} className="grow tabular-nums">
                  {formatDateTime(item.at)}
                </time>
                {canWrite && isMovable(item) && (
                  <>
                    <Button {...action} icon={CalendarClock} onClick={() => setMoving(item)}>
                      Move
                    </Button>
                    <Button {...action} icon={SkipForward} onClick={() => skip(item)}>
                      Skip
                    </Button>
                  </>
                )}
              </li>
            ))}
          </ol>
          {moving && (
            <MoveDialog
              description="The others keep their times."
              dueAt={moving.at}
              onMove={(publishAt) => move(moving, publishAt)}
              onClose={() => setMoving(undefined)}
            />
          )}
        </>
      )}
    </Loaded>
  )
}
