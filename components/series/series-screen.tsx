'use client'

import { Plus, Repeat } from 'lucide-react'
import type { ReactNode } from 'react'
import { ButtonLink } from '@/components/ui/button'
import { CardList } from '@/components/ui/card'
import { Page, PageHeader } from '@/components/ui/page'
import { ShowMore } from '@/components/ui/show-more'
import { EmptyState, Loaded } from '@/components/ui/states'
import { queryKeys } from '@/lib/web/queries'
import { usePagedList } from '@/lib/web/use-paged-list'
import { useApi, useCanWrite } from '@/lib/web/workspace'
import { SeriesRow } from './series-row'

export function SeriesScreen(): ReactNode {
  const api = useApi()
  const query = usePagedList({
    queryKey: [...queryKeys.posts, 'series'],
    fetchPage: (cursor, signal) => api.listSeries({ cursor }, { signal }),
    itemsOf: (page) => page.series,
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
      <ShowMore query={query} />
    </Page>
  )
}
