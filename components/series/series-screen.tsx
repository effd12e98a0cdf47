'use client'

import { useInfiniteQuery } from '@tanstack/react-query'
import { Plus, Repeat } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button, ButtonLink } from '@/components/ui/button'
import { CardList } from '@/components/ui/card'
import { Page, PageHeader } from '@/components/ui/page'
import { EmptyState, Loaded } from '@/components/ui/states'
import { QUIET_INTERVAL_MS, queryKeys } from '@/lib/web/queries'
import { useApi, useCanWrite } from '@/lib/web/workspace'
import { SeriesRow } from './series-row'

export function SeriesScreen(): ReactNode {
  const api = useApi()
  const query = useInfiniteQuery({
    queryKey: [...queryKeys.posts, 'series'],
    queryFn: ({ pageParam, signal }) => api.listSeries({ cursor: pageParam }, { signal }),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ nextCursor }) => nextCursor,
    select: ({ pages }) => pages.flatMap(({ series }) => series),
    refetchInterval: QUIET_INTERVAL_MS,
  })
  const start = useCanWrite() && (
    <ButtonLink href="/compose?repeat=1" variant="primary" icon={Plus}>
      New repeating post
    </ButtonLink>
  )

  return (
    <Page>
      <PageHeader title="Repeating posts" actions={query.data?.length !== 0 && start} />
      <Loaded query={query}>
        {(all) =>
          all.length > 0 ? (
            <CardList>
              {all.map((series) => (
                <SeriesRow key={series.id} series={series} />
              ))}
            </CardList>
          ) : (
            <EmptyState
              icon={Repeat}
              title="Nothing repeats yet"
              description="Write a post once, and it goes out every day, week or month at the same time."
              action={start}
            />
          )
        }
      </Loaded>
      {query.hasNextPage && (
        <Button
          loading={query.isFetchingNextPage}
          onClick={() => query.fetchNextPage()}
          className="self-center"
        >
          Show more
        </Button>
      )}
    </Page>
  )
}
