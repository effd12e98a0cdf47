import { skipToken, useQuery } from '@tanstack/react-query'

import type { Media } from '@/lib/contract/media'
import { useApi } from '@/lib/web/workspace'

export function mediaKey(mediaId: string | undefined): unknown[] {
  return ['media', mediaId]
}

/** A draft names its files by id alone. */
export function useMedia(mediaId: string | undefined): Media | undefined {
  const api = useApi()
  return useQuery({
    queryKey: mediaKey(mediaId),
    queryFn: mediaId ? async () => (await api.getMedia({ mediaId })).media : skipToken,
    staleTime: 'static',
  }).data
}
