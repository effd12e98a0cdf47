import { type UseQueryResult, useQuery } from '@tanstack/react-query'
import type { DateOrder, ImportField, ImportResult } from '@/lib/contract/imports'
import { useApi } from '@/lib/web/workspace'

export interface Upload {
  file: File
  /** Tells this choice of a file from another of the same name. */
  id: string
}

/** How a file is to be read. What is absent, the server works out. */
export interface Choices {
  accountId: string[]
  timeZone: string
  dateOrder?: DateOrder
  sheet?: string
  headerRow?: number
  column?: ImportField[]
}

export function usePreview({ file, id }: Upload, choices: Choices): UseQueryResult<ImportResult> {
  const api = useApi()
  return useQuery({
    queryKey: ['import-preview', id, choices],
    queryFn: ({ signal }) => api.createImport({ file, ...choices, dryRun: true }, { signal }),
    // A preview is large, and each one costs an upload.
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 0,
    structuralSharing: false,
  })
}
