import { Images, ListTree, type LucideIcon, Quote, Repeat, Reply, Video } from 'lucide-react'
import type { ReactNode } from 'react'
import { isSeriesId } from '@/components/posts/post-rules'
import { StoredImage } from '@/components/posts/stored-image'
import type { Post } from '@/lib/client'
import { partsOf } from '@/lib/contract/content'
import { countOf } from '@/lib/core/format'

function extrasOf(post: Post): [LucideIcon, string][] {
  const parts = partsOf<Pick<Post, 'media' | 'quote'>>(post)
  const media = parts.flatMap((part) => part.media ?? [])
  const images = media.filter(({ kind }) => kind === 'image').length
  const extras: [applies: unknown, LucideIcon, string][] = [
    [parts.length > 1, ListTree, `Thread of ${parts.length}`],
    [images, Images, countOf(images, 'image')],
    [media.length > images, Video, 'Video'],
    [parts.some(({ quote }) => quote), Quote, 'Quote'],
    [post.replyTo, Reply, 'Reply'],
    [isSeriesId(post.sourceId), Repeat, 'Repeats'],
  ]
  return extras.filter(([applies]) => applies).map(([, icon, label]) => [icon, label])
}

/** What a post holds besides the text that its row shows. */
export function PostExtras({ post }: { post: Post }): ReactNode {
  return (
    <p className="flex flex-wrap gap-x-3 gap-y-1 font-medium text-muted text-xs empty:hidden">
      {extrasOf(post).map(([Icon, label]) => (
        <span key={label} className="flex items-center gap-1">
          <Icon className="size-3.5" />
          {label}
        </span>
      ))}
    </p>
  )
}

export function Thumbnail({ post }: { post: Post }): ReactNode {
  const image = post.media?.find(({ kind }) => kind === 'image')
  return (
    image && (
      <StoredImage
        size="thumbnail"
        mediaId={image.id}
        alt={image.alt}
        className="pointer-events-none size-16 rounded-lg"
      />
    )
  )
}
