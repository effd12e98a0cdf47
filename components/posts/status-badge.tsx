import {
  Ban,
  Check,
  CircleAlert,
  Clock,
  type LucideIcon,
  Pause,
  Send,
  Trash2,
  TriangleAlert,
} from 'lucide-react'
import type { ReactNode } from 'react'
import { Badge } from '@/components/ui/badge'
import type { Tone } from '@/components/ui/tone'
import type { Post, PostStatus } from '@/lib/contract/post'
import { isHeld, isOnBluesky } from './post-rules'

/** A post's status, unless a pause or a deletion says more. */
export type Standing = PostStatus | 'held' | 'deleted'

export const statusLooks: Record<Standing, { label: string; tone: Tone; icon: LucideIcon }> = {
  scheduled: { label: 'Scheduled', tone: 'info', icon: Clock },
  publishing: { label: 'Publishing', tone: 'accent', icon: Send },
  published: { label: 'Published', tone: 'success', icon: Check },
  partial: { label: 'Partly published', tone: 'warning', icon: TriangleAlert },
  failed: { label: 'Failed', tone: 'danger', icon: CircleAlert },
  cancelled: { label: 'Cancelled', tone: 'neutral', icon: Ban },
  held: { label: 'Held', tone: 'warning', icon: Pause },
  deleted: { label: 'Deleted', tone: 'neutral', icon: Trash2 },
}

export function StatusBadge({ status }: { status: Standing }): ReactNode {
  const { label, ...look } = statusLooks[status]
  return <Badge {...look}>{label}</Badge>
}

export function PostBadge({ post }: { post: Post }): ReactNode {
  const isDeleted = post.status === 'published' && !post.targets.some(isOnBluesky)
  return <StatusBadge status={isHeld(post) ? 'held' : isDeleted ? 'deleted' : post.status} />
}
