import { type QueryKey, type UseInfiniteQueryResult, useInfiniteQuery } from '@tanstack/react-query'
import { LIVE_INTERVAL_MS } from './queries'

interface PagedList<Page, Item> {
  queryKey: QueryKey
  fetchPage: (cursor: string | undefined, signal: AbortSignal) => Promise<Page>
  itemsOf: (page: Page) => Item[]
}

/** A list of the API, as far as it has been read, and kept up to date. */
export function usePagedList<Page extends { nextCursor: string | null }, Item>({
  queryKey,
  fetchPage,
  itemsOf,
}: PagedList<Page, Item>): UseInfiniteQueryResult<Item[]> {
  return useInfiniteQuery({
    queryKey,
    queryFn: ({ pageParam, signal }) => fetchPage(pageParam, signal),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ nextCursor }) => nextCursor,
    select: ({ pages }) => pages.flatMap(itemsOf),
    staleTime: 0,
    // A refresh asks for every page again, so a longer list refreshes less often.
    refetchInterval: ({ state }) => LIVE_INTERVAL_MS * (state.data?.pages.length ?? 1),
  })
}
