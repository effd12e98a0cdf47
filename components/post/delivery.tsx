'use client'

import { useQuery } from '@tanstack/react-query'
import clsx from 'clsx'
import type { ReactNode } from 'react'
import { AccountAvatar, useHandleOf } from '@/components/posts/account-avatar'
import { BlueskyLink } from '@/components/posts/bluesky-link'
import { PostDecision } from '@/components/posts/post-decision'
import { describeTiming, isOnBluesky } from '@/components/posts/post-rules'
import { StatusBadge } from '@/components/posts/status-badge'
import { Badge } from '@/components/ui/badge'
import { Banner } from '@/components/ui/banner'
import { CardList } from '@/components/ui/card'
import { Section } from '@/components/ui/page'
import type { Post, Target } from '@/lib/client'
import type { Attempt } from '@/lib/contract/post'
import { LIVE_INTERVAL_MS, queryKeys } from '@/lib/web/queries'
import { formatDateTime, formatExactTime, formatRelative } from '@/lib/web/time'
import { useApi } from '@/lib/web/workspace'

const dots = { published: 'bg-success', failed: 'bg-danger', waiting: 'bg-line-strong' }

/** Where the post stands on each account, with the log of its attempts there. */
export function Delivery({ post }: { post: Post }): ReactNode {
  const api = useApi()
  const { data, error } = useQuery({
    queryKey: [...queryKeys.posts, 'attempts', post.id],
    queryFn: () => api.listAttempts({ postId: post.id }),
    refetchInterval: LIVE_INTERVAL_MS,
  })
  const attempts = Map.groupBy(data?.attempts ?? [], ({ targetId }) => targetId)
  return (
    <Section title="Delivery" actions={<PostDecision post={post} />}>
      {error && !data && (
        <Banner tone="warning">The log of attempts could not be loaded. {error.message}</Banner>
      )}
      <CardList>
        {post.targets.map((target) => (
          <TargetRow key={target.id} post={post} target={target} attempts={attempts.get(target.id) ?? []} />
        ))}
      </CardList>
    </Section>
  )
}

function TargetRow({
  post,
  target,
  attempts,
}: {
  post: Post
  target: Target
  attempts: Attempt[]
}): ReactNode {
  const handleOf = useHandleOf()
  return (
    <li className="flex gap-3 p-4">
      <AccountAvatar accountId={target.accountId} />
      <div className="wrap-anywhere min-w-0 flex-1 text-sm">
        <p className="flex min-h-8 flex-wrap items-center gap-x-2">
          <span className="font-semibold text-[0.9375rem]">{handleOf(target.accountId)}</span>
          <span className="mr-auto flex">
            <TargetBadge post={post} target={target} />
          </span>
          {isOnBluesky(target) && <BlueskyLink url={target.url} />}
        </p>
        <p>{describeTarget(post, target)}</p>
        <ol aria-label="Attempts" className="mt-3 flex flex-col gap-2 border-t pt-3 text-muted empty:hidden">
          {attempts.map(({ at, outcome, message }) => (
            <li key={`${at} ${message}`} className="flex gap-2.5">
              <span className={clsx('mt-1.5 size-2 shrink-0 rounded-full', dots[outcome])} />
              <span className="flex min-w-0 gap-x-3 max-sm:flex-col">
                <time dateTime={at} className="shrink-0 tabular-nums">
                  {formatExactTime(at)}
                </time>
                {message}
              </span>
            </li>
          ))}
        </ol>
      </div>
    </li>
  )
}

function TargetBadge({
  post,
  target: { status, held, deletedAt, error },
}: {
  post: Post
  target: Target
}): ReactNode {
  if (deletedAt) return <Badge>Deleted</Badge>
  if (error?.code === 'cancelled') return <StatusBadge status="cancelled" />
  if (status !== 'pending') return <StatusBadge status={status} />
  if (held || error) return <Badge tone="warning">{held ? 'Held' : 'Waiting'}</Badge>
  return <StatusBadge status={post.status === 'scheduled' ? 'scheduled' : 'publishing'} />
}

function describeTarget(post: Post, target: Target): string {
  const { status, error, publishedAt, deletedAt, nextAttemptAt } = target
  if (deletedAt) return `Deleted from Bluesky on ${formatDateTime(deletedAt)}.`
  if (publishedAt) return `${describeTiming(post, target)}.`
  if (status === 'failed') return `${error?.message} Nothing is on Bluesky.`
  if (!error)
    return post.status === 'scheduled'
      ? `Goes out on ${formatDateTime(post.dueAt)}.`
      : 'On its way to Bluesky.'
  const triesAgain = nextAttemptAt && Date.parse(nextAttemptAt) > Date.now()
  return triesAgain ? `${error.message} The next attempt is ${formatRelative(nextAttemptAt)}.` : error.message
}
