import { isAtUriString } from '@atproto/syntax'
import { z } from 'zod'
import { MINUTE } from '@/lib/core/durations'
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

interface PreparedCard {
  title: string
  description: string
  thumb?: BlobRef
}

/** What was looked up and uploaded for a target ahead of its due instant. It is saved as it grows. */
export interface Preparation {
  /** Epoch milliseconds. */
  begunAt?: number
  /** An earlier preparation was thrown away, as its blobs may be gone from the PDS. */
  redone?: boolean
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

export type OpenPreparation = Required<Omit<Preparation, 'reply'>> & Pick<Preparation, 'reply'>

export function resumePreparation(saved: Preparation | null): OpenPreparation {
  const nothingYet = { mentions: {}, quotes: {}, cards: {}, blobs: {}, videoJobs: {} }
  return { begunAt: Date.now(), redone: false, ...nothingYet, ...saved }
}

const BLOB_LIFETIME = 50 * MINUTE
const ATTEMPTS_BEFORE_REDOING = 3

/** A PDS drops an unused blob after about an hour, and then answers a write that names it with a plain 500. */
export function isSpent(preparation: Preparation | null, attempts: number): boolean {
  if (!preparation) return false
  const { begunAt = 0, redone, blobs = {} } = preparation
  if (Date.now() - begunAt > BLOB_LIFETIME) return true
  return !redone && attempts >= ATTEMPTS_BEFORE_REDOING && Object.keys(blobs).length > 0
}
