'use client'

import { useQuery } from '@tanstack/react-query'
import { Pencil, SearchX } from 'lucide-react'
import { useParams, useRouter } from 'next/navigation'
import type { ReactNode } from 'react'
import { PostMenu } from '@/components/posts/post-menu'
import { isWaiting } from '@/components/posts/post-rules'
import { PostBadge } from '@/components/posts/status-badge'
import { Banner } from '@/components/ui/banner'
import { ButtonLink } from '@/components/ui/button'
import { Page, PageHeader } from '@/components/ui/page'
import { EmptyState, Loaded, Skeleton } from '@/components/ui/states'
import { type Post, Problem } from '@/lib/client'
import { LIVE_INTERVAL_MS, queryKeys } from '@/lib/web/queries'
import { formatDateTime, formatRelative } from '@/lib/web/time'
import { useApi, useCanWrite } from '@/lib/web/workspace'
import { Delivery } from './delivery'
import { FollowUps } from './follow-ups'
import { PostDetails } from './post-details'
import { PostPreview } from './post-preview'

export function PostScreen(): ReactNode {
  const api = useApi()
  const { postId } = useParams<{ postId: string }>()
  const query = useQuery({
    queryKey: [...queryKeys.posts, 'one', postId],
    queryFn: async () => (await api.getPost({ postId })).post,
    refetchInterval: ({ state }) => !isNotFound(state.error) && LIVE_INTERVAL_MS,
  })
  const post = query.data
  return (
    <Page>
      <PageHeader
        title={post?.thread?.length ? 'Thread' : 'Post'}
        actions={post && <Actions post={post} />}
      />
      {post && <Standing post={post} />}
      {isNotFound(query.error) ? (
        <EmptyState
          icon={SearchX}
          title="No such post"
          description="It may belong to another of your projects."
          action={<ButtonLink href="/queue">Go to the queue</ButtonLink>}
        />
      ) : (
        <Loaded query={query} skeleton={<Skeleton className="h-80" />}>
          {(loaded) => <PostBody post={loaded} />}
        </Loaded>
      )}
    </Page>
  )
}

function isNotFound(error: Error | null): boolean {
  return error instanceof Problem && error.code === 'not_found'
}

function Standing({ post }: { post: Post }): ReactNode {
  return (
    <p className="-mt-4 flex flex-wrap items-center gap-x-2 gap-y-1 text-muted text-sm">
      <PostBadge post={post} />
      {formatDateTime(post.dueAt)} · {formatRelative(post.dueAt)}
    </p>
  )
}

function Actions({ post }: { post: Post }): ReactNode {
  const router = useRouter()
  if (!useCanWrite()) return null
  return (
    <>
      {isWaiting(post) && (
        <ButtonLink href={`/compose?edit=${post.id}`} icon={Pencil}>
          Edit
        </ButtonLink>
      )}
      <PostMenu post={post} prominent onMoved={({ id }) => router.replace(`/posts/${id}`)} />
    </>
  )
}

function PostBody({ post }: { post: Post }): ReactNode {
  return (
    <div className="flex flex-col gap-8">
      {post.replacedBy && (
        <Banner
          tone="info"
          action={
            <ButtonLink href={`/posts/${post.replacedBy}`} size="sm" replace>
              See the new version
            </ButtonLink>
          }
        >
          This post was moved or edited, and a new version took its place.
        </Banner>
      )}
      <PostPreview post={post} />
      <Delivery post={post} />
      <FollowUps post={post} />
      <PostDetails post={post} />
    </div>
  )
}
