import type { ReactNode } from 'react'
import { FollowUpList } from '@/components/post/follow-up-list'
import { useFollowUps } from '@/components/post/use-follow-ups'
import { Section } from '@/components/ui/page'
import { type PostFilter, PostList } from './post-list'

interface WaitingForDecisionProps {
  filter: PostFilter
  /** Of the follow-ups. */
  status: 'held' | 'failed'
  empty: ReactNode
}

/** The posts, and below them the reposts and deletions, that go no further without a person. */
export function WaitingForDecision({ filter, status, empty }: WaitingForDecisionProps): ReactNode {
  const followUps = useFollowUps({ status }).data ?? []
  return (
    <>
      <PostList filter={filter} empty={followUps.length === 0 && empty} />
      {followUps.length > 0 && (
        <Section title="Reposts and deletions">
          <FollowUpList followUps={followUps} />
        </Section>
      )}
    </>
  )
}
