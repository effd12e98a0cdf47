import { useSearchParams } from 'next/navigation'
import { useSyncExternalStore } from 'react'
import { type PostStatus, postStatuses } from '@/lib/contract/post'
import { useFindAccount } from '@/lib/web/workspace'
import { type Day, dayOf, isDay, type Layout, views } from './period'

export interface Filters {
  accountId: string | undefined
  status: PostStatus | undefined
}

export interface CalendarView {
  day: Day
  layout: Layout
  filters: Filters
}

const NARROW = '(width < 40rem)'

function watchWidth(onChange: () => void): () => void {
  const query = matchMedia(NARROW)
  query.addEventListener('change', onChange)
  return () => query.removeEventListener('change', onChange)
}

function firstWeekday(): number {
  // Where the browser has no data on weeks, ISO 8601's Monday serves.
  return (new Intl.Locale(navigator.language).getWeekInfo?.().firstDay ?? 1) % 7
}

/** Read from the address, so that Back, a reload and a shared link all keep it. */
export function useCalendarView(): CalendarView {
  const query = useSearchParams()
  const narrow = useSyncExternalStore(watchWidth, () => matchMedia(NARROW).matches)
  const date = query.get('date') ?? ''
  const view = views.find((name) => name === query.get('view')) ?? 'month'
  return {
    day: isDay(date) ? date : dayOf(Date.now()),
    layout: { view, narrow, firstWeekday: firstWeekday() },
    filters: {
      accountId: useFindAccount()(query.get('accountId') ?? '')?.id,
      status: postStatuses.find((name) => name === query.get('status')),
    },
  }
}
