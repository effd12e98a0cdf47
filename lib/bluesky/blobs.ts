import { z } from 'zod'
import { MINUTE } from '@/lib/core/durations'
import { type BlobRef, blobSchema } from './preparation'
import { type Endpoint, type FetchInit, xrpc } from './xrpc'

export const UPLOAD_BLOB = 'com.atproto.repo.uploadBlob'

export interface Upload extends Pick<FetchInit, 'body' | 'signal'> {
  contentType: string
  bytes: number
}

/** The time limit allows for an uplink of 1 Mbit/s. */
export function uploadRequest({ contentType, bytes, ...init }: Upload): FetchInit {
  const headers = { 'content-type': contentType, 'content-length': String(bytes) }
  return { ...init, method: 'POST', headers, timeoutMs: MINUTE + Math.ceil(bytes / 125) }
}

export async function uploadBlob(pds: Endpoint, upload: Upload): Promise<BlobRef> {
  const { blob } = await xrpc(pds, UPLOAD_BLOB, {
    ...uploadRequest(upload),
    answer: z.object({ blob: blobSchema }),
  })
  return blob
}
