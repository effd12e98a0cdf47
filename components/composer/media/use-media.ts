import { skipToken, useQuery } from '@tanstack/react-query'
import { urlOf } from '@/lib/client'
import type { Media } from '@/lib/contract/media'
import { useApi, useProject } from '@/lib/web/workspace'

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

export function useMediaUrl(): (mediaId: string) => string {
  const { id: projectId } = useProject()
  return (mediaId) => urlOf('getMediaContent', { mediaId, projectId })
}
