import { keepPreviousData, useQuery } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { isRefused } from '@/lib/contract/problems'
import type { Recurrence } from '@/lib/contract/series'
import { formatDateTime, userTimeZone } from '@/lib/web/time'
import { useApi } from '@/lib/web/workspace'
import { describeProblem } from '../submit-failure'
import { useDebounced } from '../use-debounced'

const SHOWN = 4
const TYPING_PAUSE_MS = 300

export function RecurrencePreview({ recurrence }: { recurrence: Recurrence }): ReactNode {
  const api = useApi()
  const settled = useDebounced(recurrence, TYPING_PAUSE_MS)
  const { data, error } = useQuery({
    queryKey: ['recurrence', settled],
    queryFn: ({ signal }) => api.previewRecurrence({ recurrence: settled }, { signal }),
    placeholderData: keepPreviousData,
  })
  if (error) {
    return (
      <p role="alert" className="col-span-2 text-danger text-sm">
        {isRefused(error) ? describeProblem(error) : error.message}
      </p>
    )
  }
  return (
    data && (
      <ol
        aria-label="Next times"
        className="col-span-2 rounded-control bg-subtle px-3 py-2 text-muted text-sm/6 tabular-nums"
      >
        {data.times.slice(0, SHOWN).map((time) => (
          <li key={time}>{formatDateTime(time)}</li>
        ))}
        {data.times.length > SHOWN && <li>and so on</li>}
        {recurrence.timeZone !== userTimeZone() && <li>by your own clock</li>}
      </ol>
    )
  )
}
