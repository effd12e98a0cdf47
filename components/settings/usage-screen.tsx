'use client'

import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { ChartColumn } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { AccountAvatar, useHandleOf } from '@/components/posts/account-avatar'
import { DownloadLink } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { Section } from '@/components/ui/page'
import { Segmented } from '@/components/ui/segmented'
import { EmptyState, Loaded, Skeleton } from '@/components/ui/states'
import { Table } from '@/components/ui/table'
import { urlOf } from '@/lib/client'
import type { Usage } from '@/lib/contract/usage'
import { formatNumber } from '@/lib/core/format'
import { queryKeys } from '@/lib/web/queries'
import { useWorkspace } from '@/lib/web/workspace'
import { UsageChart } from './usage-chart'
import { lastDays, sumUsage } from './usage-sums'

const periods = ['7', '30', '90'].map((value) => ({ value, label: `${value} days` }))

export function UsageScreen(): ReactNode {
  const { api, project } = useWorkspace()
  const [period, setPeriod] = useState('30')
  const days = lastDays(Number(period))
  const from = `${days[0]}T00:00:00Z`
  const query = useQuery({
    queryKey: [...queryKeys.posts, 'usage', from],
    queryFn: () => api.getUsage({ from }),
    placeholderData: keepPreviousData,
  })

  return (
    <Section
      title="Usage"
      description="What was published on each account, by UTC day."
      actions={
        <>
          <Segmented label="Period" options={periods} value={period} onChange={setPeriod} />
          <DownloadLink href={urlOf('exportUsage', { from, projectId: project.id })} />
        </>
      }
    >
      <Loaded query={query} skeleton={<Skeleton className="h-80" />}>
        {({ usage }) =>
          usage.total === 0 ? (
            <EmptyState
              icon={ChartColumn}
              title="Nothing in this period"
              description="Publish a post and it is counted here."
            />
          ) : (
            <>
              <Card className="p-5">
                <UsageChart usage={usage} days={days} />
              </Card>
              <ByAccount rows={usage.rows} />
            </>
          )
        }
      </Loaded>
    </Section>
  )
}

function ByAccount({ rows }: Pick<Usage, 'rows'>): ReactNode {
  const handleOf = useHandleOf()
  const accounts = [...sumUsage(rows, 'accountId')].sort(([, a], [, b]) => b.total - a.total)
  return (
    <Table label="Usage by account" columns={['Account', 'Posts', 'Reposts']}>
      {accounts.map(([accountId, { posts, reposts }]) => (
        <tr key={accountId} className="tabular-nums">
          <td className="w-full">
            <span className="wrap-anywhere flex items-center gap-2 font-medium">
              <AccountAvatar accountId={accountId} size="sm" />
              {handleOf(accountId)}
            </span>
          </td>
          <td className="text-right">{formatNumber(posts)}</td>
          <td className="text-right">{formatNumber(reposts)}</td>
        </tr>
      ))}
    </Table>
  )
}
