'use client'

import { type ReactNode, useCallback, useState } from 'react'
import { isWaiting } from '@/components/posts/post-rules'
import { usePendingMoves } from '@/components/posts/use-move-post'
import { CardList } from '@/components/ui/card'
import { ShowMore } from '@/components/ui/show-more'
import { Loaded, Skeleton } from '@/components/ui/states'
import type { Client, Post } from '@/lib/client'
import { queryKeys } from '@/lib/web/queries'
import { addDays, formatDate } from '@/lib/web/time'
import { usePagedList } from '@/lib/web/use-paged-list'
import { useApi, useCanWrite } from '@/lib/web/workspace'
import { PostRow } from './post-row'
import { SelectDay } from './select-day'
import { SelectionBar } from './selection-bar'

export type PostFilter = NonNullable<Parameters<Client['listPosts']>[0]>

const nearDays = Object.entries({ Yesterday: -1, Today: 0, Tomorrow: 1 })

function nameOfDay(date: string): string | undefined {
  return nearDays.find(([, offset]) => formatDate(addDays(Date.now(), offset)) === date)?.[0]
}

function useShownPosts(posts: Post[], { order }: PostFilter): Post[] {
  const moves = usePendingMoves()
  if (moves.size === 0) return posts
  const direction = order === 'asc' ? 1 : -1
  return posts
    .map((post) => ({ ...post, dueAt: moves.get(post.id) ?? post.dueAt }))
    .sort((a, b) => direction * a.dueAt.localeCompare(b.dueAt))
}

/** Posts by day, kept up to date. Those that still wait can be selected, to move or cancel together. */
export function PostList({ filter, empty }: { filter: PostFilter; empty: ReactNode }): ReactNode {
  const api = useApi()
  const query = usePagedList({
    queryKey: [...queryKeys.posts, 'list', filter],
    fetchPage: (cursor, signal) => api.listPosts({ ...filter, cursor }, { signal }),
    itemsOf: (page) => page.posts,
  })
  const posts = useShownPosts(query.data ?? [], filter)
  const canWrite = useCanWrite()
  const isSelectable = (post: Post): boolean => canWrite && isWaiting(post)
  const selectable = posts.filter(isSelectable)
  const [selectedIds, setSelectedIds] = useState<ReadonlySet<string>>(new Set())
  const toggle = useCallback(
    (id: string) => setSelectedIds((ids) => ids.symmetricDifference(new Set([id]))),
    [],
  )

  if (posts.length === 0) {
    return (
      <Loaded query={query} skeleton={<Skeleton className="h-72" />}>
        {() => empty}
      </Loaded>
    )
  }
  return (
    <div className="flex flex-col gap-6">
      {/* Drawn last but first for the keyboard, which would otherwise have to pass every row to reach it. */}
      <SelectionBar
        posts={selectable.filter(({ id }) => selectedIds.has(id))}
        onSelectAll={() => setSelectedIds(new Set(selectable.map(({ id }) => id)))}
        onClear={() => setSelectedIds(new Set())}
      />
      {[...Map.groupBy(posts, ({ dueAt }) => formatDate(dueAt))].map(([date, postsOfDay]) => (
        <section key={date}>
          <div className="mb-1 flex min-h-8 items-center justify-between pl-1">
            <h2 className="flex items-baseline gap-2 font-display font-semibold">
              {nameOfDay(date) ?? date}{' '}
              {nameOfDay(date) && <span className="font-normal font-sans text-muted text-sm">{date}</span>}
            </h2>
            <SelectDay
              date={date}
              ids={postsOfDay.filter(isSelectable).map(({ id }) => id)}
              selectedIds={selectedIds}
              onChange={setSelectedIds}
            />
          </div>
          <CardList>
            {postsOfDay.map((post) => (
              <PostRow key={post.id} post={post} selected={selectedIds.has(post.id)} onToggle={toggle} />
            ))}
          </CardList>
        </section>
      ))}
      <ShowMore query={query} />
    </div>
  )
}
