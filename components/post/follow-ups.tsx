'use client'

import { Repeat2, Trash2 } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Button } from '@/components/ui/button'
import { Section } from '@/components/ui/page'
import { Loaded } from '@/components/ui/states'
import type { Post } from '@/lib/client'
import type { FollowUp } from '@/lib/contract/follow-ups'
import { useCanWrite } from '@/lib/web/workspace'
import { FollowUpDialog } from './follow-up-dialog'
import { FollowUpList } from './follow-up-list'
import { useFollowUps } from './use-follow-ups'

export function FollowUps({ post }: { post: Post }): ReactNode {
  const query = useFollowUps({ postId: post.id })
  const [adding, setAdding] = useState<FollowUp['kind']>()
  const targets = post.targets.filter(({ status, deletedAt }) => status !== 'failed' && !deletedAt)
  const isOut = targets.some(({ publishedAt }) => publishedAt)
  const canAdd = useCanWrite() && targets.length > 0
  if (!canAdd && !query.data?.length) return null

  return (
    <Section
      title="Follow-ups"
      description={canAdd && 'Repost it to lift it in feeds, or delete it when an offer ends.'}
      actions={
        canAdd && (
          <>
            <Button size="sm" icon={Repeat2} onClick={() => setAdding('repost')}>
              {isOut ? 'Repost' : 'Plan a repost'}
            </Button>
            <Button size="sm" icon={Trash2} onClick={() => setAdding('delete')}>
              {isOut ? 'Delete from Bluesky' : 'Plan a deletion'}
            </Button>
          </>
        )
      }
    >
      <Loaded query={query} skeleton={null}>
        {(followUps) => followUps.length > 0 && <FollowUpList followUps={followUps} post={post} />}
      </Loaded>
      {adding && (
        <FollowUpDialog
          kind={adding}
          postId={post.id}
          targets={targets}
          onClose={() => setAdding(undefined)}
        />
      )}
    </Section>
  )
}
