import { ChevronLeft, ChevronRight } from 'lucide-react'
import { type ReactNode, useMemo, useState } from 'react'
import { IconButton } from '@/components/ui/button'
import { CardList } from '@/components/ui/card'
import { Select } from '@/components/ui/field'
import { type ImportResult, importRowStatuses } from '@/lib/contract/imports'
import { formatNumber } from '@/lib/core/format'
import { Row, rowLooks } from './row'

const PAGE = 50

/** Times are shown as the file means them, which need not be by the user's own clock. */
function formatterIn(timeZone: string): (instant: string) => string {
  const format = new Intl.DateTimeFormat(undefined, {
    timeZone,
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    year: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
    timeZoneName: 'short',
  })
  return (instant) => format.format(new Date(instant))
}

/** A page of rows at a time, so that a file of any length is as quick as a short one. */
export function Rows({
  result: { rows, counts },
  timeZone,
}: {
  result: ImportResult
  timeZone: string
}): ReactNode {
  const [{ status, first }, setShown] = useState({ status: '', first: 0 })
  const formatWhen = useMemo(() => formatterIn(timeZone), [timeZone])
  const matching = status ? rows.filter((row) => row.status === status) : rows
  const end = Math.min(first + PAGE, matching.length)
  const turnTo = (next: number): void => setShown({ status, first: next })

  return (
    <div className="flex flex-col gap-3">
      <div className="flex items-center gap-1">
        <Select
          aria-label="Rows to show"
          value={status}
          onChange={({ target }) => setShown({ status: target.value, first: 0 })}
          className="mr-auto w-56"
        >
          <option value="">All rows ({formatNumber(rows.length)})</option>
          {importRowStatuses
            .filter((each) => counts[each] > 0)
            .map((each) => (
              <option key={each} value={each}>
                {rowLooks[each].label} ({formatNumber(counts[each])})
              </option>
            ))}
        </Select>
        {matching.length > PAGE && (
          <>
            <p role="status" className="whitespace-nowrap px-2 text-muted text-sm tabular-nums">
              {formatNumber(first + 1)}–{formatNumber(end)}
            </p>
            <IconButton
              icon={ChevronLeft}
              label="Earlier rows"
              disabled={first === 0}
              onClick={() => turnTo(first - PAGE)}
            />
            <IconButton
              icon={ChevronRight}
              label="Later rows"
              disabled={end === matching.length}
              onClick={() => turnTo(end)}
            />
          </>
        )}
      </div>
      <CardList>
        {matching.slice(first, end).map((row) => (
          <Row key={row.row} row={row} formatWhen={formatWhen} />
        ))}
      </CardList>
    </div>
  )
}
