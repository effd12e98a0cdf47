'use client'

import { CloudOff } from 'lucide-react'
import type { ReactNode } from 'react'
import { AccountNotices } from '@/components/accounts/account-notices'
import { HeldNotice, PauseNotice } from '@/components/pause/pause-notices'
import { Banner } from '@/components/ui/banner'
import { ButtonLink } from '@/components/ui/button'
import type { Attention } from '@/lib/contract/projects'
import { countOf } from '@/lib/core/format'
import { useApi } from '@/lib/web/workspace'
import { OutageNotice } from './outage-notice'
import { useAttention } from './use-attention'

/** What needs a person. It stands above every screen until it is dealt with. */
export function Notices(): ReactNode {
  const { data: attention, error } = useAttention(useApi())
  return (
    <div className="mx-auto mb-6 flex max-w-3xl flex-col gap-2 empty:hidden group-has-data-[width=full]/main:max-w-none group-has-data-[width=wide]/main:max-w-5xl">
      {error && (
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

function TroubleNotice({ failedPosts, troubledPosts }: Attention): ReactNode {
  if (failedPosts + troubledPosts === 0) return null
  return (
    <Banner
      tone={failedPosts > 0 ? 'danger' : 'warning'}
      action={
        <ButtonLink href="/queue?tab=attention" size="sm">
          Review
        </ButtonLink>
      }
    >
      {failedPosts > 0 && <strong>{countOf(failedPosts, 'post')} failed. </strong>}
      {troubledPosts > 0 && `Something is in the way of ${countOf(troubledPosts, 'waiting post')}.`}
    </Banner>
  )
}

function SeriesNotice({ stuckSeries }: Attention): ReactNode {
  if (stuckSeries === 0) return null
  return (
    <Banner
      tone="danger"
      action={
        <ButtonLink href="/series" size="sm">
          See why
        </ButtonLink>
      }
    >
      <strong>{countOf(stuckSeries, 'repeating post')} cannot go on.</strong>
    </Banner>
  )
}
