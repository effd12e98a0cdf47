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

export const statusLooks: Record<PostStatus, { label: string; tone: Tone; icon: LucideIcon }> = {
  scheduled: { label: 'Scheduled', tone: 'info', icon: Clock },
  publishing: { label: 'Publishing', tone: 'accent', icon: Send },
  published: { label: 'Published', tone: 'success', icon: Check },
  partial: { label: 'Partly published', tone: 'warning', icon: TriangleAlert },
  failed: { label: 'Failed', tone: 'danger', icon: CircleAlert },
  cancelled: { label: 'Cancelled', tone: 'neutral', icon: Ban },
}

export function StatusBadge({ status }: { status: PostStatus }): ReactNode {
  const { label, ...look } = statusLooks[status]
  return <Badge {...look}>{label}</Badge>
}

/** The status, unless a pause or a deletion says more about where the post stands. */
export function PostBadge({ post }: { post: Post }): ReactNode {
  if (isHeld(post))
    return (
      <Badge tone="warning" icon={Pause}>
        Held
      </Badge>
    )
  if (post.status === 'published' && !post.targets.some(isOnBluesky))
    return <Badge icon={Trash2}>Deleted</Badge>
  return <StatusBadge status={post.status} />
}
