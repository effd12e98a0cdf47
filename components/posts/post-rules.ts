import type { Post, Target } from '@/lib/client'
import { MINUTE, SECOND } from '@/lib/core/durations'
import { formatDuration } from '@/lib/web/time'

// These choose what to offer. Whether it can be done is for the API to say.

export function isWaiting({ targets }: Post): boolean {
  return (
    targets.some(({ status }) => status === 'pending') &&
    targets.every(({ status }) => status !== 'published')
  )
}

export function isHeld({ targets }: Post): boolean {
  return targets.some(({ held }) => held)
}

export function hasFailure({ status }: Post): boolean {
  return status === 'failed' || status === 'partial'
}

export function hasOpenFailure(post: Post): boolean {
  return hasFailure(post) && !post.dismissed
}

export function isOnBluesky({ status, deletedAt }: Target): boolean {
  return status === 'published' && deletedAt === null
}

/** How close to its time a target went out. A post published at once had no time to keep. */
export function describeTiming({ publishAt }: Post, { publishedAt }: Target): string {
  if (!publishAt || !publishedAt) return 'Sent straight away'
  const lateMs = Math.max(0, Date.parse(publishedAt) - Date.parse(publishAt))
  if (lateMs >= MINUTE) return `${formatDuration(lateMs)} late`
  const margin = lateMs < SECOND ? `${lateMs} ms` : `${Math.ceil(lateMs / SECOND)} s`
  return `On time, within ${margin}`
}

export function isSeriesId(id: string | null | undefined): id is `ser_${string}` {
  return id?.startsWith('ser_') ?? false
}
