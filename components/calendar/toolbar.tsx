import { ChevronLeft, ChevronRight, Globe } from 'lucide-react'
import type { ReactNode } from 'react'
import { AccountFilter } from '@/components/posts/account-filter'
import { statusLooks } from '@/components/posts/status-badge'
import { Button, IconButton } from '@/components/ui/button'
import { Select } from '@/components/ui/field'
import { Segmented } from '@/components/ui/segmented'
import { postStatuses } from '@/lib/contract/post'
import { setQuery } from '@/lib/web/address'
import { formatZone } from '@/lib/web/time'
import { startOf, stepFrom, titleOf, type View } from './period'
import type { CalendarView, Filters } from './use-calendar-view'

export const PERIOD_TITLE_ID = 'period-title'

export function PeriodBar({ day, layout }: CalendarView): ReactNode {
  const showsDays = layout.view === 'week' && layout.narrow
  const unit = showsDays ? 'days' : layout.view === 'week' ? 'week' : 'month'
  const step = (direction: 1 | -1): void => setQuery({ date: stepFrom(day, direction, layout) })
  return (
    <div className="flex min-w-0 grow items-center gap-1 sm:-ml-2">
      <div className="min-w-0 max-sm:grow sm:order-last sm:ml-2">
        <h2
          id={PERIOD_TITLE_ID}
          tabIndex={-1}
          aria-live="polite"
          className="font-display font-semibold text-lg/6 outline-none sm:text-xl/6"
        >
          {titleOf(day, layout)}
        </h2>
        <p className="flex items-center gap-1 text-muted text-xs">
          <Globe className="size-3 shrink-0" />
          {formatZone(startOf(day))}
        </p>
      </div>
      <IconButton icon={ChevronLeft} label={`Previous ${unit}`} onClick={() => step(-1)} />
      <Button onClick={() => setQuery({ date: '' })}>Today</Button>
      <IconButton icon={ChevronRight} label={`Next ${unit}`} onClick={() => step(1)} />
    </div>
  )
}

export function ViewSwitch({ layout }: CalendarView): ReactNode {
  const options: { value: View; label: string }[] = [
    { value: 'month', label: 'Month' },
    { value: 'week', label: layout.narrow ? '3 days' : 'Week' },
    { value: 'list', label: 'List' },
  ]
  return (
    <Segmented label="View" options={options} value={layout.view} onChange={(view) => setQuery({ view })} />
  )
}

export function FilterBar({ accountId = '', status }: Filters): ReactNode {
  return (
    <div className="flex gap-2 max-sm:w-full max-sm:*:flex-1 sm:*:w-40">
      <AccountFilter value={accountId} onChange={(chosen) => setQuery({ accountId: chosen })} />
      <Select
        aria-label="Status"
        value={status ?? ''}
        onChange={({ target }) => setQuery({ status: target.value })}
      >
        <option value="">Any status</option>
        {postStatuses.map((name) => (
          <option key={name} value={name}>
            {statusLooks[name].label}
          </option>
        ))}
      </Select>
    </div>
  )
}
