'use client'

import { CircleCheck } from 'lucide-react'
import type { ReactNode } from 'react'
import { FollowUpList } from '@/components/post/follow-up-list'
import { useFollowUps } from '@/components/post/use-follow-ups'
import { PostList } from '@/components/queue/post-list'
import { ButtonLink } from '@/components/ui/button'
import { Page, PageHeader, Section } from '@/components/ui/page'
import { EmptyState } from '@/components/ui/states'

export function HeldScreen(): ReactNode {
  const followUps = useFollowUps({ status: 'held' }).data ?? []
  return (
    <Page>
      <PageHeader
        title="Held by the pause"
        description="These fell due while publishing was paused. None goes out until you say so."
      />
      <PostList
        filter={{ held: true, order: 'asc' }}
        empty={
          followUps.length === 0 && (
            <EmptyState
              icon={CircleCheck}
              title="Nothing is held"
              description="Posts whose time is still to come go out as planned."
              action={<ButtonLink href="/queue">Go to the queue</ButtonLink>}
            />
          )
        }
      />
      {followUps.length > 0 && (
        <Section title="Follow-ups">
          <FollowUpList followUps={followUps} />
        </Section>
      )}
    </Page>
  )
}
