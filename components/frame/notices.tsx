'use client'

import { CloudOff } from 'lucide-react'
import type { ReactNode } from 'react'
import { AccountNotices } from '@/components/accounts/account-notices'
import { HeldNotice, PauseNotice } from '@/components/pause/pause-notices'
import { Banner } from '@/components/ui/banner'
import type { Attention } from '@/lib/contract/projects'
import { countOf, formatNumber } from '@/lib/core/format'
import { isSignedOut } from '@/lib/web/api'
import { useApi } from '@/lib/web/workspace'
import { NoticeLink } from './notice-link'
import { OutageNotice } from './outage-notice'
import { useAttention } from './use-attention'

/** What needs a person. It stands above every screen until it is dealt with. */
export function Notices(): ReactNode {
  const { data: attention, error } = useAttention(useApi())
  return (
    <div className="mx-auto mb-6 flex max-w-3xl flex-col gap-2 empty:hidden group-has-data-[width=full]/main:max-w-none group-has-data-[width=wide]/main:max-w-5xl">
      {error && !isSignedOut(error) && (
        <Banner tone="warning" icon={CloudOff}>
          <strong>This page may be out of date.</strong> {error.message}
        </Banner>
      )}
      {attention && <TroubleNotice {...attention} />}
      {attention && <SeriesNotice {...attention} />}
      <AccountNotices />
      <PauseNotice />
      <HeldNotice heldPosts={attention?.heldPosts ?? 0} />
      <OutageNotice outages={attention?.outages ?? []} />
    </div>
  )
}

function TroubleNotice({ failedPosts, failedFollowUps, troubledPosts }: Attention): ReactNode {
  if (failedPosts + failedFollowUps + troubledPosts === 0) return null
  return (
    <Banner
      tone={failedPosts + failedFollowUps > 0 ? 'danger' : 'warning'}
      action={<NoticeLink href="/queue?tab=attention">Review</NoticeLink>}
    >
      {failedPosts > 0 && <strong>{countOf(failedPosts, 'post')} failed. </strong>}
      {failedFollowUps > 0 && (
        <strong>
          {failedFollowUps === 1
            ? 'A repost or deletion'
            : `${formatNumber(failedFollowUps)} reposts or deletions`}{' '}
          failed.{' '}
        </strong>
      )}
      {troubledPosts > 0 && `Something is in the way of ${countOf(troubledPosts, 'waiting post')}.`}
    </Banner>
  )
}

function SeriesNotice({ stuckSeries }: Attention): ReactNode {
  if (stuckSeries === 0) return null
  return (
    <Banner tone="danger" action={<NoticeLink href="/series">See why</NoticeLink>}>
      <strong>{countOf(stuckSeries, 'repeating post')} cannot go on.</strong>
    </Banner>
  )
}
