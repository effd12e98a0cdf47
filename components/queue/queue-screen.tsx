'use client'

import { SearchX } from 'lucide-react'
import type { ReactNode } from 'react'
import { NoAccounts } from '@/components/accounts/no-accounts'
import { ButtonLink, DownloadLink } from '@/components/ui/button'
import { Page, PageHeader } from '@/components/ui/page'
import { EmptyState } from '@/components/ui/states'
import { urlOf } from '@/lib/client'
import { formatZone } from '@/lib/web/time'
import { useAccounts, useCanWrite, useProject } from '@/lib/web/workspace'
import { PostList } from './post-list'
import { QueueFilters, type QueueView, useQueueView } from './queue-filters'
import { tabs } from './tabs'
import { WaitingForDecision } from './waiting-for-decision'

export function QueueScreen(): ReactNode {
  const view = useQueueView()
  const { tab, q, accountId } = view
  const filter = { ...tabs[tab].filter, q, accountId }
  const key = JSON.stringify(filter)
  const list = { filter, empty: <NoPosts {...view} /> }
  return (
    <Page>
      <PageHeader
        title="Queue"
        actions={<DownloadLink href={urlOf('exportPosts', { accountId, projectId: useProject().id })} />}
      />
      <QueueFilters {...view} />
      {tab === 'attention' ? (
        <WaitingForDecision {...list} status="failed" key={key} />
      ) : (
        <PostList {...list} key={key} />
      )}
      <p className="text-center text-muted text-xs">Times are in {formatZone()}</p>
    </Page>
  )
}

function NoPosts({ tab, q, accountId }: QueueView): ReactNode {
  const canWrite = useCanWrite()
  if (useAccounts().length === 0) return <NoAccounts />
  if (q || accountId) {
    return (
      <EmptyState
        icon={SearchX}
        title="No post matches"
        description="Try other words, another account or another tab."
      />
    )
  }
  const invites = canWrite && (tab === 'coming' || tab === 'sent')
  return (
    <EmptyState
      {...tabs[tab].empty}
      action={
        invites && (
          <ButtonLink href="/compose" variant="primary">
            Write a post
          </ButtonLink>
        )
      }
    />
  )
}
