'use client'

import { Pause } from 'lucide-react'
import { usePathname } from 'next/navigation'
import type { ReactNode } from 'react'
import { NoticeLink } from '@/components/frame/notice-link'
import { useFollowUps } from '@/components/post/use-follow-ups'
import { Banner } from '@/components/ui/banner'
import { countOf, formatList } from '@/lib/core/format'
import { formatDateTime } from '@/lib/web/time'
import { useAccounts, useCanWrite, useProject } from '@/lib/web/workspace'
import { PauseButton } from './pause-controls'

export function PauseNotice(): ReactNode {
  const { pausedAt } = useProject()
  const canWrite = useCanWrite()
  const pausedAccounts = useAccounts().filter((account) => account.pausedAt)

  if (pausedAt) {
    return (
      <Banner tone="warning" icon={Pause} action={canWrite && <PauseButton />}>
        <strong>Publishing is paused</strong> since {formatDateTime(pausedAt)}.
      </Banner>
    )
  }
  if (pausedAccounts.length === 0) return null
  return (
    <Banner
      tone="warning"
      icon={Pause}
      action={<NoticeLink href="/settings/accounts">See accounts</NoticeLink>}
    >
      <strong>Publishing is paused</strong> for {formatList(pausedAccounts.map(({ handle }) => `@${handle}`))}
      .
    </Banner>
  )
}

export function HeldNotice({ heldPosts }: { heldPosts: number }): ReactNode {
  const held = useFollowUps({ status: 'held' }).data ?? []
  const heldReposts = held.filter(({ kind }) => kind === 'repost').length
  const heldDeletions = held.length - heldReposts
  const canWrite = useCanWrite()
  const reviewing = usePathname() === '/held'
  if (heldPosts + held.length === 0 || reviewing) return null

  const counts = [
    heldPosts > 0 && countOf(heldPosts, 'post'),
    heldReposts > 0 && countOf(heldReposts, 'repost'),
    heldDeletions > 0 && countOf(heldDeletions, 'deletion'),
  ]
  return (
    <Banner tone="info" action={<NoticeLink href="/held">{canWrite ? 'Decide' : 'Review'}</NoticeLink>}>
      <strong>{formatList(counts.filter((count) => count !== false))} fell due during a pause.</strong>{' '}
      Nothing goes out until {canWrite ? 'you say' : 'an editor says'} so.
    </Banner>
  )
}
