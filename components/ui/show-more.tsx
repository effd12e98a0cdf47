import type { UseInfiniteQueryResult } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { Button } from './button'

export function ShowMore({ query }: { query: UseInfiniteQueryResult }): ReactNode {
  if (!query.hasNextPage) return null
  return (
    <Button loading={query.isFetchingNextPage} onClick={() => query.fetchNextPage()} className="self-center">
      Show more
    </Button>
  )
}
