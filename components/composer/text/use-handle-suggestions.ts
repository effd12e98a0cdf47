import { keepPreviousData, skipToken, useQuery } from '@tanstack/react-query'
import { useDebounced } from '@/components/ui/use-debounced'
import { MINUTE } from '@/lib/core/durations'
import { useAccounts, useApi } from '@/lib/web/workspace'

export interface Suggestion {
  handle: string
  displayName: string | null
}

const SHOWN = 6
const TYPING_PAUSE_MS = 150

/** The project's own accounts come first, and are still there when Bluesky's search cannot be reached. */
export function useHandleSuggestions(accountId: string | undefined, query: string | undefined): Suggestion[] {
  const api = useApi()
  const accounts = useAccounts()
  const q = useDebounced(query, TYPING_PAUSE_MS)
  const { data } = useQuery({
    queryKey: ['handles', accountId, q],
    queryFn: accountId && q ? ({ signal }) => api.suggestHandles({ accountId, q }, { signal }) : skipToken,
    placeholderData: keepPreviousData,
    staleTime: MINUTE,
    retry: false,
  })
  if (!query) return []

  // An answer to earlier letters may still be showing, and Enter must not pick a handle that no longer fits.
  const fitting = [...accounts, ...(data?.handles ?? [])].filter(({ handle, displayName }) =>
    `${handle} ${displayName ?? ''}`.toLowerCase().includes(query),
  )
  if (fitting.some(({ handle }) => handle === query)) return []
  return [...new Map(fitting.map((each) => [each.handle, each])).values()].slice(0, SHOWN)
}
