import { type UseInfiniteQueryResult, useInfiniteQuery } from '@tanstack/react-query'
import type { Client, Post } from '@/lib/client'
import { LIVE_INTERVAL_MS, queryKeys } from '@/lib/web/queries'
import { useApi } from '@/lib/web/workspace'

export type PostFilter = NonNullable<Parameters<Client['listPosts']>[0]>

export function usePostList(filter: PostFilter): UseInfiniteQueryResult<Post[]> {
  const api = useApi()
  return useInfiniteQuery({
    queryKey: [...queryKeys.posts, 'list', filter],
    queryFn: ({ pageParam, signal }) => api.listPosts({ ...filter, cursor: pageParam }, { signal }),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ nextCursor }) => nextCursor,
    select: ({ pages }) => pages.flatMap(({ posts }) => posts),
    // A refresh asks for every page again, so a longer list refreshes less often.
    refetchInterval: ({ state }) => LIVE_INTERVAL_MS * (state.data?.pages.length ?? 1),
  })
}
