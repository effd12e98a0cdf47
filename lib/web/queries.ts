import { useQueryClient } from '@tanstack/react-query'
import { useCallback } from 'react'

/** Each project has a cache of its own, so no key needs the project's id. */
export const queryKeys = {
  /** The start of every key whose answer changes when a post does. */
  posts: ['posts'],
  accounts: ['accounts'],
} as const

/** How often a screen that shows posts asks again, while its tab is visible. */
export const LIVE_INTERVAL_MS = 3_000

export function useInvalidatePosts(): () => Promise<void> {
  const queryClient = useQueryClient()
  return useCallback(() => queryClient.invalidateQueries({ queryKey: queryKeys.posts }), [queryClient])
}
