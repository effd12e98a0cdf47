import { isAtUriString } from '@atproto/syntax'
import { z } from 'zod'
import { cidSchema } from './repo'

export const strongRefSchema = z.object({ uri: z.string().refine(isAtUriString), cid: cidSchema })
export interface StrongRef {
  uri: string
  cid: string
}

export const blobSchema = z.object({
  $type: z.literal('blob'),
  ref: z.object({ $link: cidSchema }),
  mimeType: z.string().regex(/^[\w/+.-]+$/),
  size: z.int(),
})
export type BlobRef = z.infer<typeof blobSchema>

export interface PreparedCard {
  title: string
  description: string
  thumb?: BlobRef
}

/** What was looked up and uploaded for a target ahead of its due instant. It is saved as it grows. */
export interface Preparation {
  /** DIDs by handle. Null where there is no such handle. */
  mentions?: Record<string, string | null>
  /** By the URL that the post gave. */
  quotes?: Record<string, StrongRef>
  reply?: { root: StrongRef; parent: StrongRef }
  /** By the part's number. */
  cards?: Record<number, PreparedCard & { incomplete: boolean }>
  /** By media id. */
  blobs?: Record<string, BlobRef>
  videoJobs?: Record<string, { jobId: string; uploads: number }>
}
