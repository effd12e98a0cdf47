import type { ReactNode } from 'react'
import { Banner } from '@/components/ui/banner'
import { ButtonLink } from '@/components/ui/button'
import { Disclosure } from '@/components/ui/disclosure'
import type { ImportResult } from '@/lib/contract/imports'
import { countOf } from '@/lib/core/format'
import { toClockTime } from '@/lib/web/time'
import { Rows } from './rows'
import { describeLeftOut } from './start-panel'

export interface Finished {
  result: ImportResult
  timeZone: string
}

export function Receipt({ result, timeZone }: Finished): ReactNode {
  const { counts, rows } = result
  const written = rows.filter(({ status }) => status === 'created' || status === 'replaced')
  const drafts = written.filter(({ placement }) => placement === 'draft').length
  const [earliest] = written.flatMap(({ publishAt }) => publishAt ?? []).sort()
  const link = earliest ? (
    <ButtonLink size="sm" href={`/calendar?date=${toClockTime(earliest).slice(0, 10)}`}>
      See the calendar
    </ButtonLink>
  ) : (
    drafts > 0 && (
      <ButtonLink size="sm" href="/drafts">
        See the drafts
      </ButtonLink>
    )
  )
  return (
    <div className="flex flex-col gap-3">
      <Banner tone={counts.invalid > 0 ? 'warning' : 'success'} action={link}>
        <strong>
          {countOf(written.length - drafts, 'post')} scheduled
          {drafts > 0 && `, ${countOf(drafts, 'draft')} saved`}.
        </strong>{' '}
        {describeLeftOut(counts)}
      </Banner>
      <Disclosure summary="What became of each row" summaryClassName="text-muted text-sm hover:text-ink">
        <div className="mt-3">
          <Rows result={result} timeZone={timeZone} />
        </div>
      </Disclosure>
    </div>
  )
}
