import { type UseQueryResult, useQuery } from '@tanstack/react-query'
import type { Attention } from '@/lib/contract/projects'
import { LIVE_INTERVAL_MS, queryKeys } from '@/lib/web/queries'
import { useApi } from '@/lib/web/workspace'

export function useAttention(): UseQueryResult<Attention> {
  const api = useApi()
  return useQuery({
    queryKey: [...queryKeys.posts, 'attention'],
    queryFn: async () => (await api.getAttention()).attention,
    refetchInterval: LIVE_INTERVAL_MS,
  })
}
