import clsx from 'clsx'
import { Globe } from 'lucide-react'
import type { ReactNode } from 'react'
import { StoredImage, useMediaUrl } from '@/components/posts/stored-image'
import type { Attachment } from '../model/composition'
import { useMedia } from './use-media'

interface MediaPreviewProps {
  attachment: Attachment
  size?: 'thumbnail'
  className: string
}

export function MediaPreview({ attachment, size, className }: MediaPreviewProps): ReactNode {
  const { id, url, alt } = attachment
  const media = useMedia(id)
  const src = useMediaUrl(id ?? '')

  if (!id) {
    return (
      <p
        className={clsx(
          className,
          'wrap-anywhere flex flex-col items-center justify-center gap-1 overflow-hidden p-3 text-center text-muted text-xs',
        )}
      >
        <Globe className="size-5 shrink-0" />
        <span className="line-clamp-2">{url}</span>
      </p>
    )
  }

  if (media?.kind === 'video') {
    return (
      // biome-ignore lint/a11y/useMediaCaption: it is the writer's own file, shown while its captions are added
      <video
        src={src}
        controls
        preload="metadata"
        aria-label={alt || 'Video'}
        className={clsx(className, 'bg-black')}
      />
    )
  }
  return <StoredImage size={size} mediaId={id} alt={alt || 'Not described yet'} className={className} />
}
