import { keepPreviousData, useQuery } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { useDebounced } from '@/components/ui/use-debounced'
import { isRefused } from '@/lib/contract/problems'
import type { Recurrence } from '@/lib/contract/series'
import { formatDateTime, userTimeZone } from '@/lib/web/time'
import { useApi } from '@/lib/web/workspace'
import { describeProblem } from '../submit-failure'

const SHOWN = 4
const TYPING_PAUSE_MS = 300

export function RecurrencePreview({ recurrence }: { recurrence: Recurrence }): ReactNode {
  const api = useApi()
  const settled = useDebounced(recurrence, TYPING_PAUSE_MS)
  const { data, error } = useQuery({
    queryKey: ['recurrence', settled],
    queryFn: async ({ signal }) => {
      const { times } = await api.previewRecurrence({ recurrence: settled }, { signal })
      // Its zone arithmetic is too heavy to load for every post.
      const { describeRecurrence } = await import('@/components/series/describe-recurrence')
      return { times, words: describeRecurrence(settled, userTimeZone()) }
    },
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
      <div className="col-span-2 rounded-control bg-subtle px-3 py-2 text-sm/6">
        <p className="font-semibold">{data.words}</p>
        <ol aria-label="Next times" className="text-muted tabular-nums">
          {data.times.slice(0, SHOWN).map((time) => (
            <li key={time}>{formatDateTime(time)}</li>
          ))}
          {data.times.length > SHOWN && <li>and so on</li>}
          {recurrence.timeZone !== userTimeZone() && <li>by your own clock</li>}
        </ol>
      </div>
    )
  )
}
