'use client'

import { MutationCache, QueryCache, QueryClient, QueryClientProvider } from '@tanstack/react-query'
import { type ReactNode, useState } from 'react'
import { isRefused } from '@/lib/contract/problems'

const RETRIES = 1

function createQueryClient(onError?: (error: Error) => void): QueryClient {
  // A server on this machine answers even when the browser believes that it is offline.
  const networkMode = 'always'
  return new QueryClient({
    queryCache: new QueryCache({ onError }),
    mutationCache: new MutationCache({ onError }),
    defaultOptions: {
      queries: {
        networkMode,
        staleTime: 2_000,
        retry: (failures, error) => failures < RETRIES && !isRefused(error),
      },
      mutations: { networkMode },
    },
  })
}

interface QueryProviderProps {
  onError?: (error: Error) => void
  children: ReactNode
}

export function QueryProvider({ onError, children }: QueryProviderProps): ReactNode {
  const [client] = useState(() => createQueryClient(onError))
  return <QueryClientProvider client={client}>{children}</QueryClientProvider>
}
