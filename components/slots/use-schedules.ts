import { type UseQueryResult, useMutation, useQuery } from '@tanstack/react-query'
import { toastError } from '@/components/ui/toast'
import type { SlotSchedule } from '@/lib/contract/slots'
import { MAX_PAGE, queryKeys, useInvalidatePosts } from '@/lib/web/queries'
import { useApi } from '@/lib/web/workspace'

export function useSchedules(): UseQueryResult<SlotSchedule[]> {
  const api = useApi()
  return useQuery({
    queryKey: [...queryKeys.posts, 'slot-schedules'],
    queryFn: async () => (await api.listSlotSchedules({ limit: MAX_PAGE })).schedules,
  })
}

/** Shows a change at once and saves it. A refused one falls back to what is stored. */
export function useEditedSchedule(stored: SlotSchedule): [SlotSchedule, (next: SlotSchedule) => void] {
  const api = useApi()
  const { mutate, isPending, variables } = useMutation({
    // Each save holds the whole week, so quick changes must arrive in order.
    scope: { id: 'slots' },
    mutationFn: (next: SlotSchedule) => api.setSlots(next),
    onError: (error) => toastError('Slots not saved', error),
    onSettled: useInvalidatePosts(),
  })
  return [isPending && variables.accountId === stored.accountId ? variables : stored, mutate]
}
