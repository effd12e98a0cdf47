import { Ban, Check, CircleAlert, Clock, type LucideIcon, Send, TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'
import { Badge } from '@/components/ui/badge'
import type { Tone } from '@/components/ui/tone'
import type { PostStatus } from '@/lib/contract/post'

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
