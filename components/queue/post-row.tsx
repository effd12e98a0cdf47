'use client'

import clsx from 'clsx'
import { Check } from 'lucide-react'
import { memo, type ReactNode } from 'react'
import { Faces, useHandleOf } from '@/components/posts/account-avatar'
import { BlueskyLink } from '@/components/posts/bluesky-link'
import { PostDecision } from '@/components/posts/post-decision'
import { PostMenu } from '@/components/posts/post-menu'
import { describeTiming, isHeld, isOnBluesky, isWaiting } from '@/components/posts/post-rules'
import { PostText } from '@/components/posts/post-text'
import { PostBadge } from '@/components/posts/status-badge'
import { Checkbox } from '@/components/ui/choice'
import { Link } from '@/components/ui/link'
import type { Post } from '@/lib/client'
import { formatTime } from '@/lib/web/time'
import { useCanWrite } from '@/lib/web/workspace'
import { PostExtras, Thumbnail } from './post-extras'

const AVATARS_SHOWN = 3

interface PostRowProps {
  post: Post
  selected: boolean
  onToggle: (postId: string) => void
}

export const PostRow = memo(function PostRow({ post, selected, onToggle }: PostRowProps): ReactNode {
  const canWrite = useCanWrite()
  const time = formatTime(post.dueAt)
  return (
    <li
      className={clsx(
        'relative flex flex-col gap-1.5 pt-2.5 pr-2.5 pb-4 pl-4 first:rounded-t-[15px] last:rounded-b-[15px]',
        selected ? 'bg-accent-soft/50' : 'hover:bg-subtle/40',
      )}
    >
      <div className="flex min-h-8 items-center gap-2.5 text-sm">
        {canWrite && isWaiting(post) && (
          <Checkbox
            hideLabel
            label={`Select the post of ${time}`}
            checked={selected}
            onChange={() => onToggle(post.id)}
            className="z-1 -mr-1.5"
          />
        )}
        <time dateTime={post.dueAt} className="whitespace-nowrap font-bold tabular-nums">
          {time}
        </time>
        <Accounts post={post} />
        {!goesToPlan(post) && <PostBadge post={post} />}
        {canWrite && (
          <span className="z-1 flex">
            <PostMenu post={post} />
          </span>
        )}
      </div>
      <div className="flex gap-4 pr-1.5">
        <div className="flex min-w-0 flex-1 flex-col gap-2">
          <Link href={`/posts/${post.id}`} className="rounded-xs after:absolute after:inset-0">
            {post.text.trim() ? (
              <PostText text={post.text} className="line-clamp-3" />
            ) : (
              <i className="text-muted">No text</i>
            )}
          </Link>
          <PostExtras post={post} />
          <Outcome post={post} />
          <PostDecision post={post} />
        </div>
        <Thumbnail post={post} />
      </div>
    </li>
  )
})

/** A badge on every row would hide the few that matter. */
function goesToPlan(post: Post): boolean {
  return post.status === 'scheduled' ? !isHeld(post) : post.targets.every(isOnBluesky)
}

function Accounts({ post: { targets } }: { post: Post }): ReactNode {
  const handleOf = useHandleOf()
  const accountIds = targets.map(({ accountId }) => accountId)
  return (
    <span className="flex min-w-0 flex-1 items-center gap-1.5 text-muted">
      <Faces accountIds={accountIds} limit={AVATARS_SHOWN} />
      <span className="truncate">{accountIds.map(handleOf).join(', ')}</span>
    </span>
  )
}

/** The first target that went out and the first in trouble. The post's page has them all. */
function Outcome({ post }: { post: Post }): ReactNode {
  const handleOf = useHandleOf()
  const sent = post.targets.find(isOnBluesky)
  const troubled = post.targets.find(({ error, held }) => error && error.code !== 'cancelled' && !held)
  return (
    <>
      {sent && (
        <p className="flex flex-wrap items-center gap-x-3 text-muted text-sm">
          <span className="flex items-center gap-1">
            <Check className="size-4 text-success" />
            {describeTiming(post, sent)}
          </span>
          <BlueskyLink url={sent.url} />
        </p>
      )}
      {troubled && (
        <p
          className={clsx(
            'wrap-anywhere text-sm',
            troubled.status === 'failed' ? 'text-danger' : 'text-warning',
          )}
        >
          {post.targets.length > 1 && <strong>{handleOf(troubled.accountId)}: </strong>}
          {troubled.error?.message}
        </p>
      )}
    </>
  )
}
