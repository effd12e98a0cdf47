import { type UseQueryResult, useQuery } from '@tanstack/react-query'
import { userApi } from '@/lib/web/api'

export function useSetupNeeded(): UseQueryResult<boolean> {
  return useQuery({ queryKey: ['setup'], queryFn: async () => (await userApi.getSetup()).needed })
}
