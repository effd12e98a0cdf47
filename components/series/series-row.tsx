import { Pause } from 'lucide-react'
import type { ReactNode } from 'react'
import { Faces, useHandleOf } from '@/components/posts/account-avatar'
import { PostText } from '@/components/posts/post-text'
import { Badge } from '@/components/ui/badge'
import { Banner } from '@/components/ui/banner'
import { Disclosure } from '@/components/ui/disclosure'
import type { Series } from '@/lib/contract/series'
import { formatDateTime, userTimeZone } from '@/lib/web/time'
import { useCanWrite } from '@/lib/web/workspace'
import { ComingRepeats } from './coming-repeats'
import { describeRecurrence } from './describe-recurrence'
import { SeriesActions } from './series-actions'

export function SeriesRow({ series }: { series: Series }): ReactNode {
  const { status, recurrence, accountIds, text, nextAt, error } = series
  const handleOf = useHandleOf()
  const canWrite = useCanWrite()
  return (
    <li className="flex flex-col gap-2.5 p-4">
      <div className="flex flex-wrap items-start gap-x-3 gap-y-2">
        <div className="min-w-0 flex-1 basis-48 text-sm">
          <h2 className="wrap-anywhere font-bold">{describeRecurrence(recurrence, userTimeZone())}</h2>
          <p className="mt-1 flex items-center gap-1.5 text-muted">
            <Faces accountIds={accountIds} limit={3} />
            <span className="truncate">{accountIds.map(handleOf).join(', ')}</span>
            {status === 'paused' && (
              <Badge tone="warning" icon={Pause}>
                Paused
              </Badge>
            )}
            {status === 'ended' && <Badge>Ended</Badge>}
          </p>
        </div>
        {canWrite && status !== 'ended' && <SeriesActions series={series} />}
      </div>
      {text.trim() ? (
        <PostText text={text} className="line-clamp-3" />
      ) : (
        <i className="text-muted">No text</i>
      )}
      {error && <Banner tone="danger">{error}</Banner>}
      {status === 'active' && nextAt && (
        <Disclosure
          summary={`Next: ${formatDateTime(nextAt)}`}
          summaryClassName="text-muted text-sm hover:text-ink"
        >
          <ComingRepeats series={series} nextAt={nextAt} />
        </Disclosure>
      )}
    </li>
  )
}
