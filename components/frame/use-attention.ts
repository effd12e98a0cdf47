import { type UseQueryResult, useQuery } from '@tanstack/react-query'
import type { Client } from '@/lib/client'
import type { Attention } from '@/lib/contract/projects'
import { LIVE_INTERVAL_MS, queryKeys } from '@/lib/web/queries'

export function useAttention(api: Client): UseQueryResult<Attention> {
  return useQuery({
    queryKey: [...queryKeys.posts, 'attention'],
    queryFn: async () => (await api.getAttention()).attention,
    refetchInterval: LIVE_INTERVAL_MS,
  })
}
