'use client'

import { CircleCheck } from 'lucide-react'
import type { ReactNode } from 'react'
import { WaitingForDecision } from '@/components/queue/waiting-for-decision'
import { ButtonLink } from '@/components/ui/button'
import { Page, PageHeader } from '@/components/ui/page'
import { EmptyState } from '@/components/ui/states'

export function HeldScreen(): ReactNode {
  return (
    <Page>
      <PageHeader
        title="Held by the pause"
        description="These fell due while publishing was paused. Each waits for a decision."
      />
      <WaitingForDecision
        filter={{ held: true, order: 'asc' }}
        status="held"
        empty={
          <EmptyState
            icon={CircleCheck}
            title="Nothing is held"
            description="Posts whose time is still to come go out as planned."
            action={<ButtonLink href="/queue">Go to the queue</ButtonLink>}
          />
        }
      />
    </Page>
  )
}
