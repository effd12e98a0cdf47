'use client'

import { Repeat2, Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { useHandleOf } from '@/components/posts/account-avatar'
import { Badge } from '@/components/ui/badge'
import { Button } from '@/components/ui/button'
import { CardList } from '@/components/ui/card'
import { Link } from '@/components/ui/link'
import { toast } from '@/components/ui/toast'
import type { Tone } from '@/components/ui/tone'
import { useAction } from '@/components/ui/use-action'
import type { Post } from '@/lib/client'
import type { FollowUp, FollowUpStatus } from '@/lib/contract/follow-ups'
import { queryKeys } from '@/lib/web/queries'
import { formatDateTime } from '@/lib/web/time'
import { useApi, useCanWrite } from '@/lib/web/workspace'

const looks: Record<FollowUpStatus, { tone: Tone; children: string }> = {
  pending: { tone: 'info', children: 'Planned' },
  held: { tone: 'warning', children: 'Held' },
  done: { tone: 'success', children: 'Done' },
  undone: { tone: 'neutral', children: 'Undone' },
  failed: { tone: 'danger', children: 'Failed' },
  cancelled: { tone: 'neutral', children: 'Cancelled' },
}

/** Without `post`, they are of several posts, and each names its own. */
export function FollowUpList({ followUps, post }: { followUps: FollowUp[]; post?: Post }): ReactNode {
  return (
    <CardList>
      {followUps.map((followUp) => (
        <FollowUpRow key={followUp.id} followUp={followUp} post={post} />
      ))}
    </CardList>
  )
}

interface FollowUpProps {
  followUp: FollowUp
  post: Post | undefined
}

function FollowUpRow({ followUp, post }: FollowUpProps): ReactNode {
  const { kind, status, accountId, postId, excerpt, dueAt, doneAt, error } = followUp
  const handle = useHandleOf()(accountId)
  const Icon = kind === 'repost' ? Repeat2 : Trash2
  return (
    <li className="flex flex-wrap items-center gap-3 p-4 text-sm">
      <Icon className="size-4 shrink-0 text-muted" />
      <div className="wrap-anywhere min-w-0 flex-1 basis-48">
        <p className="flex flex-wrap items-center gap-x-2 font-semibold">
          {kind === 'repost' ? `Repost by ${handle}` : `Deletion from ${handle}`} <Badge {...looks[status]} />
        </p>
        {!post && (
          <Link href={`/posts/${postId}`} className="link line-clamp-1">
            {excerpt || 'No text'}
          </Link>
        )}
        <p className="text-muted">{formatDateTime(doneAt ?? dueAt)}</p>
        {error && (
          <p className={status === 'failed' ? 'text-danger' : 'text-warning'}>
            {status === 'failed' && kind === 'delete' && <strong>The post is still up. </strong>}
            {error}
          </p>
        )}
      </div>
      {useCanWrite() && <FollowUpActions followUp={followUp} post={post} />}
    </li>
  )
}

function FollowUpActions({
  followUp: { id, kind, status, accountId, targetId },
  post,
}: FollowUpProps): ReactNode {
  const api = useApi()
  const refresh = [queryKeys.posts]
  const release = useAction({
    run: () => api.releaseFollowUp({ followUpId: id }),
    refresh,
    failure: kind === 'repost' ? 'Not reposted' : 'Not deleted',
  })
  const cancel = useAction({
    run: () => api.cancelFollowUp({ followUpId: id }),
    refresh,
    failure: 'Not cancelled',
  })
  const undo = useAction({
    run: (url: string) => api.undoRepost({ accountId, url }),
    refresh,
    failure: 'Not undone',
    onSuccess: () => toast('The repost is off Bluesky'),
  })
  const hasFailed = status === 'failed'
  const url = post?.targets.find((target) => target.id === targetId)?.url

  return (
    <div className="ml-auto flex gap-2 empty:hidden">
      {(status === 'held' || hasFailed) && (
        <Button
          size="sm"
          variant={kind === 'repost' ? 'primary' : 'danger'}
          loading={release.isPending}
          onClick={() => release.mutate()}
        >
          {hasFailed ? 'Try again' : kind === 'repost' ? 'Repost now' : 'Delete now'}
        </Button>
      )}
      {(status === 'held' || status === 'pending' || hasFailed) && (
        <Button size="sm" loading={cancel.isPending} onClick={() => cancel.mutate()}>
          {hasFailed ? 'Dismiss' : 'Cancel'}
        </Button>
      )}
      {kind === 'repost' && status === 'done' && url && (
        <Button size="sm" loading={undo.isPending} onClick={() => undo.mutate(url)}>
          Undo repost
        </Button>
      )}
    </div>
  )
}
