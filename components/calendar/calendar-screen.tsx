'use client'

import { CalendarPlus } from 'lucide-react'
import type { ReactNode } from 'react'
import { NoAccounts } from '@/components/accounts/no-accounts'
import { Banner } from '@/components/ui/banner'
import { Button, ButtonLink } from '@/components/ui/button'
import { Page, PageHeader } from '@/components/ui/page'
import { EmptyState, ErrorState, Skeleton } from '@/components/ui/states'
import { setQuery } from '@/lib/web/address'
import { useCanWrite, useWorkspace } from '@/lib/web/workspace'
import { Board } from './board'
import { FilterBar, PeriodBar, ViewSwitch } from './toolbar'
import { type CalendarView, type Filters, useCalendarView } from './use-calendar-view'
import { useArranged } from './use-item-actions'
import { usePeriod } from './use-period'

export function CalendarScreen(): ReactNode {
  const view = useCalendarView()
  const hasAccounts = useWorkspace().allAccounts.length > 0
  return (
    <Page width="full">
      <div className="flex flex-col gap-3">
        <PageHeader title="Calendar" actions={hasAccounts && <ViewSwitch {...view} />} />
        {hasAccounts ? (
          <>
            <div className="flex flex-wrap items-center gap-x-6 gap-y-3">
              <PeriodBar {...view} />
              <FilterBar {...view.filters} />
            </div>
            <Content {...view} />
          </>
        ) : (
          <NoAccounts />
        )}
      </div>
    </Page>
  )
}

function Content(view: CalendarView): ReactNode {
  const { layout, filters } = view
  const { data, error, isPlaceholderData, refetch } = usePeriod(view)
  const items = useArranged(data?.items)
  const isEmpty = !isPlaceholderData && data?.items.length === 0

  if (!data && error) return <ErrorState error={error} onRetry={refetch} />
  if (!data || (layout.view === 'list' && isPlaceholderData)) return <Skeleton className="h-[60dvh]" />
  if (layout.view === 'list' && isEmpty) return <EmptyMonth {...filters} />
  return (
    <>
      {data.truncated && (
        <Banner tone="warning">
          There are too many posts to show them all, so the last days are missing. Choose an account, a status
          or a shorter view.
        </Banner>
      )}
      <div aria-busy={isPlaceholderData} className="aria-busy:motion-safe:animate-pulse">
        <Board {...view} items={items} />
      </div>
      {isEmpty && <p className="text-center text-muted text-sm">{emptyHint(filters)}</p>}
    </>
  )
}

function emptyHint({ accountId, status }: Filters): string {
  return accountId || status
    ? 'No post in this period matches the filters.'
    : 'Nothing here yet. Choose a coming day to write a post for it.'
}

function EmptyMonth({ accountId, status }: Filters): ReactNode {
  const canWrite = useCanWrite()
  const isFiltered = Boolean(accountId || status)
  return (
    <EmptyState
      icon={CalendarPlus}
      title="No posts in this month"
      description={isFiltered ? 'None matches the filters.' : 'What you schedule or publish appears here.'}
      action={
        isFiltered ? (
          <Button onClick={() => setQuery({ accountId: '', status: '' })}>Clear the filters</Button>
        ) : (
          canWrite && (
            <ButtonLink href="/compose" variant="primary">
              Write a post
            </ButtonLink>
          )
        )
      }
    />
  )
}
