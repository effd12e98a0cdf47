import { type UseQueryResult, useQuery } from '@tanstack/react-query'
import type { FollowUp, FollowUpStatus } from '@/lib/contract/follow-ups'
import { LIVE_INTERVAL_MS, MAX_PAGE, QUIET_INTERVAL_MS, queryKeys } from '@/lib/web/queries'
import { useApi } from '@/lib/web/workspace'

export function useFollowUps(filter: {
  postId?: string
  status?: FollowUpStatus
}): UseQueryResult<FollowUp[]> {
  const api = useApi()
  return useQuery({
    queryKey: [...queryKeys.posts, 'follow-ups', filter],
    queryFn: async () => (await api.listFollowUps({ ...filter, limit: MAX_PAGE })).followUps,
    refetchInterval: filter.status === 'held' ? QUIET_INTERVAL_MS : LIVE_INTERVAL_MS,
  })
}
