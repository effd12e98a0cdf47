import { useQueryClient } from '@tanstack/react-query'
import { useCallback } from 'react'

/** Each project has a cache of its own, so no key needs the project's id. */
export const queryKeys = {
  /** The start of every key whose answer changes when a post does. */
  posts: ['posts'],
  accounts: ['accounts'],
  keys: ['keys'],
  logins: ['logins'],
} as const

/** How often a screen that shows posts asks again, while its tab is visible. */
export const LIVE_INTERVAL_MS = 3_000

/** The same for what seldom changes, such as the health of accounts. */
export const QUIET_INTERVAL_MS = 10_000

/** The most that the API lists at once. */
export const MAX_PAGE = 500

export function useInvalidatePosts(): () => Promise<void> {
  const queryClient = useQueryClient()
  return useCallback(() => queryClient.invalidateQueries({ queryKey: queryKeys.posts }), [queryClient])
}
