import {
  keepPreviousData,
  type UsePrefetchQueryOptions,
  type UseQueryResult,
  usePrefetchQuery,
  useQueries,
  useQuery,
} from '@tanstack/react-query'
import { useDebounced } from '@/components/ui/use-debounced'
import type { Client } from '@/lib/client'
import { MINUTE } from '@/lib/core/durations'
import { LIVE_INTERVAL_MS, queryKeys } from '@/lib/web/queries'
import { useApi } from '@/lib/web/workspace'
import { type Item, occurrenceItem, postItem, slotItem } from './items'
import { type Period, periodOf, stepFrom } from './period'
import type { CalendarView, Filters } from './use-calendar-view'

const DRAWING_MS = 250

export interface PeriodContent {
  items: Item[]
  truncated: boolean
}

function periodQuery(
  api: Client,
  period: Period,
  { accountId, status }: Filters,
): UsePrefetchQueryOptions<PeriodContent> {
  const scope = { from: period.from.toISOString(), to: period.to.toISOString(), accountId }
  return {
    queryKey: [...queryKeys.posts, 'calendar', scope, status],
    async queryFn({ signal }) {
      const showsPlans = period.to.getTime() > Date.now() && (!status || status === 'scheduled')
      const [{ entries, truncated }, coming, free] = await Promise.all([
        api.getCalendar({ ...scope, status }, { signal }),
        showsPlans ? api.listOccurrences(scope, { signal }) : { occurrences: [] },
        showsPlans && !status ? api.listFreeSlots(scope, { signal }) : { slots: [] },
      ])
      return {
        items: [
          ...entries.map(postItem),
          ...coming.occurrences.map(occurrenceItem),
          ...free.slots.map(slotItem),
        ],
        truncated,
      }
    },
  }
}

/** What the period holds, kept up to date. Those on either side load next, so that paging shows them at once. */
export function usePeriod({ day, layout, filters }: CalendarView): UseQueryResult<PeriodContent> {
  const api = useApi()
  const query = periodQuery(api, periodOf(day, layout), filters)
  // Asked for while rendering, so that the server works while the browser lays out the page.
  usePrefetchQuery(query)
  const shown = useQuery({
    ...query,
    placeholderData: keepPreviousData,
    refetchInterval: LIVE_INTERVAL_MS,
  })
  // Not while this one is being drawn: they would compete with it for the processor.
  const drawn = useDebounced(shown.isSuccess ? day : null, DRAWING_MS, null) === day
  useQueries({
    queries: ([1, -1] as const).map((direction) => ({
      ...periodQuery(api, periodOf(stepFrom(day, direction, layout), layout), filters),
      enabled: drawn,
      staleTime: MINUTE,
      notifyOnChangeProps: [],
    })),
  })
  return shown
}
